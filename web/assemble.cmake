# Puts the bundled script and style into TEMPLATE, and writes OUTPUT.
file(READ main.js SCRIPT)
file(READ style.css STYLE)
file(READ ${TEMPLATE} page)
string(REPLACE "/* style */" "${STYLE}" page "${page}")
string(REPLACE "/* script */" "${SCRIPT}" page "${page}")
file(WRITE ${OUTPUT} "${page}")

babyshark_embed(messages ${CMAKE_CURRENT_SOURCE_DIR}/messages.txt)
babyshark_embed(page ${babyshark_page})
babyshark_embed(solution ${PROJECT_SOURCE_DIR}/examples/solution.cpp)
babyshark_embed(validator ${PROJECT_SOURCE_DIR}/problem/validator.cpp)
babyshark_embed(statement_en ${PROJECT_SOURCE_DIR}/problem/problem.en.tex)
babyshark_embed(statement_ko ${PROJECT_SOURCE_DIR}/problem/problem.ko.tex)
babyshark_embed(report_style ${PROJECT_SOURCE_DIR}/web/report.css)
babyshark_embed(metadata ${PROJECT_SOURCE_DIR}/problem/problem.yaml)

add_library(babyshark_view STATIC
  against.cpp animation.cpp cause.cpp console.cpp diagnosis.cpp document.cpp errors.cpp explain.cpp grids.cpp
  group.cpp group_page.cpp html.cpp hunt_json.cpp json.cpp messages.cpp observed.cpp page.cpp
  page_data.cpp patch.cpp player.cpp problem_list.cpp progress.cpp question.cpp report.cpp
  shared_causes.cpp story.cpp styled_text.cpp tables.cpp text.cpp verdict.cpp why.cpp
  ${babyshark_embedded})
target_link_libraries(babyshark_view
  PUBLIC babyshark_judge babyshark_os
  PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json)
if(TARGET page)
  add_dependencies(babyshark_view page)
endif()

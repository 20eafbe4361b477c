// expect: WA
// Joins row and column with no separator for its marks, so that (1,11) and (11,1) are one cell.
const [첫줄, ...나머지] = require('fs').readFileSync(0, 'utf8').trim().split('\n')
const n = +첫줄
const 공간 = 나머지.map(줄 => 줄.trim().split(' ').map(Number))
const key = (r, c) => `${r}${c}` // fault

const 찾기 = (시작, 크기) => {
  const 방문 = new Set([key(...시작)])
  let 현재 = [시작]
  for (let 거리 = 1; 현재.length; 거리++) {
    const 다음 = []
    현재.forEach(([y, x]) => {
      for (const [r, c] of [[y - 1, x], [y, x - 1], [y, x + 1], [y + 1, x]]) {
        if (r < 0 || c < 0 || r >= n || c >= n) continue
        if (공간[r][c] > 크기 || 방문.has(key(r, c))) continue
        방문.add(key(r, c))
        다음.push([r, c])
      }
    })
    const 먹이 = 다음.filter(([r, c]) => 공간[r][c] > 0 && 공간[r][c] < 크기)
    if (먹이.length) return { 거리, 칸: 먹이.sort((a, b) => a[0] - b[0] || a[1] - b[1])[0] }
    현재 = 다음
  }
  return null
}

const 행 = 공간.findIndex(줄 => 줄.includes(9))
let 상어 = [행, 공간[행].indexOf(9)]
let 크기 = 2, 배 = 0, 시간 = 0
while (true) {
  공간[상어[0]][상어[1]] = 0
  const 결과 = 찾기(상어, 크기)
  if (!결과) break  // seen: stops-early
  상어 = 결과.칸
  시간 += 결과.거리
  if (++배 === 크기) [크기, 배] = [크기 + 1, 0]
}
console.log(시간)

#include "group/names.h"

#include "core/strings.h"
#include "text/encoding.h"
#include "text/hangul.h"

namespace babyshark {
namespace {

using Words = std::vector<std::string>;

/// Judges, tiers, languages, the folders of projects, words for attempts, and topics.
constexpr std::string_view usual_words = R"(
  boj bj baekjoon baekjun backjoon baek back bak acmicpc swea programmers jungol softeer leetcode
  samsung ssafy class gold silver bronze platinum 백준 프로그래머스 삼성 삼전 카카오 골드 실버 브론즈
  플래티넘 python py java cpp js javascript kotlin swift src main com test tests docs doc img image
  images assets reference lib scripts tools template common etc home readme solution solutions solve
  solved sol problem problems prob algorithm algorithms algo study code codes coding practice answer
  ans fail failed wrong retry re new old final copy ver baby shark babyshark 아기상어 아기 상어 풀이
  정답 오답 실패 성공 복습 다시 제출 코드 과제 숙제 공통 개인 개인용 연습 자료 수정 최종 복사본
  bfs dfs dp graph graphs simulation implementation greedy search sort sorting string math tree
  stack queue heap bruteforce backtracking 구현 그래프 시뮬레이션 그리디 정렬 수학 문자열 자료구조
  백트래킹 완탐 venv env build out bin target dist pycache )";

/// Korean joins these to other words.
constexpr std::string_view usual_parts =
    "주차 문제 기출 스터디 알고리즘 탐색 반기 코딩 테스트 회차 일차";
constexpr std::string_view surnames =
    "김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진";

/// Runs of letters, of digits, and of Hangul.
Words words_of(std::string_view name) {
  const std::string text = readable_name(name);
  Words words;
  char last = 0;
  for (std::size_t at = 0; at < text.size();) {
    const bool is_hangul = starts_with_hangul(std::string_view(text).substr(at));
    const unsigned char c = text[at];
    const char kind = is_hangul              ? 'h'
                      : c >= 0x80            ? '\0'
                      : std::isdigit(c) != 0 ? 'd'
                      : std::isalpha(c) != 0 ? 'l'
                                             : '\0';
    if (kind != 0 && kind != last) words.emplace_back();
    if (kind != 0) words.back().append(text, at, is_hangul ? 3 : 1);
    at += is_hangul ? 3 : 1;
    last = kind;
  }
  return words;
}

bool is_number(const std::string& word) { return std::isdigit(word[0] & 0xFF) != 0; }

bool is_usual(const std::string& word) {
  static const std::string words = replaced(std::string(usual_words), "\n", " ");
  static const Words parts = split(usual_parts, ' ');
  return has(words, " " + lower_case(word) + " ") ||
         std::any_of(parts.begin(), parts.end(),
                     [&](const std::string& part) { return has(word, part); });
}

bool is_period(const std::string& word) {
  return is_any_of(lower_case(word), {"week", "weeks", "w", "day", "round", "session", "chapter",
                                      "주", "월", "년", "일", "기"});
}

/// Four or five digits, but no year, and no date such as 0928.
bool is_problem_number(const std::string& word) {
  const bool is_year = word.size() == 4 && word >= "2015" && word <= "2035";
  return is_number(word) && (word.size() == 4 || word.size() == 5) && word[0] != '0' && !is_year;
}

}  // namespace

Problem problem_named_by(std::string_view name) {
  const Words words = words_of(name);
  const auto has_number = [&](std::string_view number) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
      return word.substr(std::min(word.find_first_not_of('0'), word.size())) == number;
    });
  };
  if (has_number("16236")) return Problem::this_one;
  const std::string joined = lower_case(join(words, ""));
  if (has_number("17086") || has(joined, "청소년상어") || has(joined, "어른상어"))
    return Problem::another;
  for (const std::string title : {"아기상어", "babyshark"}) {
    if (!has(joined, title)) continue;
    const std::string after = joined.substr(joined.find(title) + title.size());
    const bool is_ordinal = after.starts_with("2nd") || after.starts_with("2차") ||
                            after.starts_with("2회") || after.starts_with("2트");
    const bool is_two =
        after.starts_with('2') && (after.size() == 1 || !is_number(after.substr(1)));
    return is_two && !is_ordinal ? Problem::doubtful : Problem::this_one;
  }
  return std::any_of(words.begin(), words.end(), is_problem_number) ? Problem::another
                                                                    : Problem::unnamed;
}

bool may_be_a_member(std::string_view folder) {
  const Words words = words_of(folder);
  if (words.empty() || std::any_of(words.begin(), words.end(), is_period)) return false;
  // An account may end in any number, as "kim1234" does.
  const bool is_account = join(words, "") == folder && std::isalpha(folder[0] & 0xFF) != 0 &&
                          problem_named_by(folder) != Problem::this_one &&
                          (words.size() > 2 || words[0].size() > 1);
  if (!is_account && problem_named_by(folder) != Problem::unnamed) return false;
  const bool is_numbered = is_number(words[0]) && join(words, "") != folder;  // As in "03_sorting".
  return !is_numbered && std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return !is_number(word) && !is_usual(word);
  });
}

std::string person_in(std::string_view name, std::string_view context) {
  Words words = words_of(replaced(readable_name(name), "아기상어", " "));
  const Words around = words_of(context);
  std::erase_if(words, [&](const std::string& word) {
    const std::size_t letters = starts_with_hangul(word) ? word.size() / 3 : word.size();
    return letters < 2 || is_number(word) || is_usual(word) || is_period(word) ||
           std::count(around.begin(), around.end(), word) > 0;
  });
  const auto likeness = [](const std::string& word) {
    if (!starts_with_hangul(word) || word.size() > 12) return 0;
    return word.size() == 9 && has(surnames, word.substr(0, 3)) ? 2 : 1;
  };
  const auto best = std::max_element(
      words.begin(), words.end(),
      [&](const std::string& a, const std::string& b) { return likeness(a) < likeness(b); });
  return best != words.end() && likeness(*best) > 0 ? *best : join(words, "_");
}

bool has_name(std::string_view file_or_folder, std::string_view name) {
  const std::string text = lower_case(readable_name(file_or_folder)),
                    wanted = lower_case(readable_name(name));
  const Words words = words_of(text), name_words = words_of(wanted);
  return text == wanted ||
         (!name_words.empty() && std::search(words.begin(), words.end(), name_words.begin(),
                                             name_words.end()) != words.end());
}

bool matches(std::string_view path, std::string_view pattern) {
  const std::string text = lower_case(readable_name(path));
  const std::string wanted = lower_case(readable_name(replaced(std::string(pattern), "\\", "/")));
  if (wanted.find_first_of("*?") == npos) return has(text, wanted);
  // reached[i]: the pattern so far can end before byte i, having started at a folder or a name.
  std::vector<bool> reached(text.size() + 1);
  for (std::size_t i = 0; i < text.size(); ++i) reached[i] = i == 0 || text[i - 1] == '/';
  for (const char mark : wanted) {
    std::vector<bool> next(reached.size());
    for (std::size_t i = 0; i <= text.size(); ++i) {
      if (mark == '*') next[i] = reached[i] || (i > 0 && next[i - 1]);
      if (mark == '*' || !reached[i] || i == text.size()) continue;
      if (mark == '?') next[i + first_character(std::string_view(text).substr(i)).size()] = true;
      if (mark == text[i]) next[i + 1] = true;
    }
    reached = next;
  }
  return reached.back();
}

}  // namespace babyshark

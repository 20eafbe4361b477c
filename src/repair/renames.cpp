#include "repair/renames.h"

#include <algorithm>

#include "text/diff.h"

namespace babyshark::repair {
namespace {

bool is_name(const std::string& word) { return Token{word}.is_name(); }

/// The share of their words that are the same, if only names differ. Otherwise 0.
double likeness_but_for_names(const Piece& a, const Piece& b) {
  if (a.words.size() != b.words.size() || a.words.empty() || a.depth_change != 0) return 0;
  double same = 0;
  for (std::size_t k = 0; k < a.words.size(); ++k) {
    if (a.words[k] != b.words[k] && !(is_name(a.words[k]) && is_name(b.words[k]))) return 0;
    same += a.words[k] == b.words[k] ? 1 : 0;
  }
  return same / static_cast<double>(a.words.size());
}

}  // namespace

Renames find_renames(std::string_view own, std::string_view other, Syntax syntax) {
  const std::vector<Piece> ours = outline_of(own, syntax), theirs = outline_of(other, syntax);
  std::map<std::string, std::vector<std::string>> counterparts;
  for (const auto [i, j] : find_best_matches(ours.size(), theirs.size(), [&](int a, int b) {
         return likeness_but_for_names(ours[a], theirs[b]);
       })) {
    for (std::size_t k = 0; i < std::ssize(ours) && k < ours[i].words.size(); ++k)
      counterparts[theirs[j].words[k]].push_back(ours[i].words[k]);
  }
  Renames renames;
  for (auto& [name, names] : counterparts) {
    // One that has a majority is in the middle.
    std::sort(names.begin(), names.end());
    const std::string& middle = names[names.size() / 2];
    if (middle != name && 2 * std::count(names.begin(), names.end(), middle) > std::ssize(names))
      renames[name] = middle;
  }
  return renames;
}

std::string renamed(std::string_view source, Syntax syntax, const Renames& renames) {
  std::string text;
  std::size_t copied = 0;
  for (const Token& token : tokenize(source, syntax)) {
    const auto rename = renames.find(token.text);
    if (token.is_string || rename == renames.end()) continue;
    text.append(source.substr(copied, token.start - copied)).append(rename->second);
    copied = token.end;
  }
  return text.append(source.substr(copied));
}

}  // namespace babyshark::repair

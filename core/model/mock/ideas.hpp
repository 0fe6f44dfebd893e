#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace memory_lab {

enum class IdeaKind : std::uint8_t { meal, breakfast, snack, activity, gift };

/// Something that the mock can suggest. The table of these is all that it knows by itself.
struct Idea {
  IdeaKind kind = IdeaKind::meal;
  std::string_view text;
  /// What it contains that someone may have to avoid, as words with spaces between them. An idea
  /// without contents is safe even with an allergy that the mock does not understand.
  std::string_view contents;
  /// Other words for what people who would enjoy it like.
  std::string_view tastes;
};

/// Every idea. Of two that fit equally well, the earlier one is suggested.
std::span<const Idea> all_ideas();

inline constexpr std::size_t max_ideas = 64;

/// Some of the ideas, by their places in `all_ideas()`.
using IdeaSet = std::bitset<max_ideas>;

IdeaSet ideas_of(IdeaKind kind);

enum class WordKind : std::uint8_t {
  /// It is too vague to check an allergy against, as "Thai" is.
  taste,
  ingredient,
  diet,
};

/// What one word means for the choice of an idea.
struct WordEffect {
  /// The ideas for someone who likes this.
  IdeaSet suits;
  /// The ideas that are wrong for someone who must avoid this, or who follows this diet.
  IdeaSet rules_out;
  WordKind kind = WordKind::taste;
};

/// Takes a case-folded word, singular or plural. Returns null if the tables do not have it.
const WordEffect* effect_of(std::string_view word);

}  // namespace memory_lab

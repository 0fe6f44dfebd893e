#include "core/base/text/words.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

using namespace memory_lab;

namespace {

using Words = std::vector<std::string>;

bool share_a_word(std::string_view first, std::string_view second) {
  const Words words = content_words(first);
  const Words others = content_words(second);
  return std::ranges::find_first_of(words, others) != words.end();
}

}  // namespace

TEST_CASE("stop words are glue only", "[text]") {
  const std::string fact = "The user name is Sam and loves hiking.";
  CHECK(content_words(fact) == Words{"user", "name", "sam", "loves", "hiking"});
  CHECK(content_words("what is my name") == Words{"name"});
  CHECK_FALSE(share_a_word("what do you know about me", fact));
  CHECK(content_words("Will and May") == Words{"will", "may"});
}

TEST_CASE("letter case is ignored in every script", "[text]") {
  CHECK(content_words("ЖИВУ ÉCOLE STRASSE") == content_words("живу école Straße"));
  CHECK(content_words("ΟΔΟΣ") == content_words("οδος"));
  CHECK(content_words("İSTANBUL I\u0307zmir") == Words{"istanbul", "izmir"});
}

TEST_CASE("composed and decomposed letters are the same word", "[text]") {
  CHECK(content_words("CAFE\u0301") == Words{"café"});
  CHECK(content_words("Vie\u0323\u0302t Viê\u0323t") == Words{"việt", "việt"});
  CHECK(content_words("\u1112\u1161\u11AB\u1100\u1173\u11AF") == content_words("한글"));
  CHECK(content_words("カ\u3099ラス") == content_words("ガラス"));
  CHECK(content_words("\u095Bरा") == content_words("\u091C\u093Cरा"));
}

TEST_CASE("width, ligatures and soft hyphens do not change a word", "[text]") {
  CHECK(content_words("Ｓａｍ１２ ﬁsh hik\u00ADing") == Words{"sam12", "fish", "hiking"});
  CHECK(content_words("ｶﾞﾗｽ") == content_words("ガラス"));
}

TEST_CASE("possessives and contractions fall away with either apostrophe", "[text]") {
  CHECK(content_words("Sam’s dog's bowls' I'm don’t") == Words{"sam", "dog", "bowls"});
  CHECK(content_words("O’Neil 'quoted' l'école") == Words{"o'neil", "quoted", "école"});
}

TEST_CASE("a decimal number is one word", "[text]") {
  CHECK(content_words("pi: 3.14. Room 4.") == Words{"pi", "3.14", "room", "4"});
}

TEST_CASE("vowel signs stay inside a Hindi word", "[text]") {
  CHECK(content_words("हिन्दी किताब") == Words{"हिन्दी", "किताब"});
}

TEST_CASE("unspaced scripts give pairs, and a lone character can still be found", "[text]") {
  CHECK(content_words("猫叫豆") == Words{"猫", "猫叫", "叫", "叫豆", "豆"});
  CHECK(content_words("ガラス") == Words{"ガラ", "ラス"});
  CHECK(content_words("ガ") == Words{"ガ"});
  CHECK(content_words("用Python写") == Words{"用", "python", "写"});
  CHECK(share_a_word("猫", "我的猫叫豆豆"));
  CHECK(share_a_word("แมว", "ฉันชอบแมวมาก"));
  CHECK(share_a_word("이름이 뭐야", "내 이름은 민수"));
  CHECK_FALSE(share_a_word("我的车", "我的猫叫豆豆"));
}

TEST_CASE("an emoji is a word, whatever its skin tone", "[text]") {
  CHECK(content_words("pizza🍕👍🏽") == Words{"pizza", "🍕", "👍"});
}

TEST_CASE("the tokenizer gives each word's place in the text", "[text]") {
  const std::string_view text = "  The Café’s, \xFF 猫";
  Words spellings;
  for (Tokenizer tokenizer(text); tokenizer.next();) {
    const Word word = tokenizer.word();
    spellings.emplace_back(text.substr(word.begin, word.end - word.begin));
  }
  CHECK(spellings == Words{"The", "Café’s", "猫"});
}

#include "core/language/statements.hpp"

#include <catch2/catch_test_macros.hpp>
#include <initializer_list>
#include <string>
#include <utility>

using namespace memory_lab;

namespace {

/// As in "name=Sam; dog/name=Rex; likes!=olives".
std::string read(std::string_view text, Person user = Person::first) {
  std::string summary;
  for (const Statement& statement : statements_in(text, user)) {
    if (!summary.empty()) summary += "; ";
    if (!statement.subject.empty()) summary += statement.subject + '/';
    summary += statement.attribute + (statement.negated ? "!=" : "=") + statement.value;
  }
  return summary;
}

void check_readings(std::initializer_list<std::pair<const char*, const char*>> readings) {
  for (const auto& [text, expected] : readings) {
    CAPTURE(text);
    CHECK(read(text) == expected);
  }
}

void check_states_nothing(std::initializer_list<const char*> texts) {
  for (const char* text : texts) check_readings({{text, ""}});
}

}  // namespace

TEST_CASE("a name is read however it is introduced", "[statements]") {
  for (const char* text :
       {"My name is Sam.", "my name's Sam", "My name’s Sam!!! 😀", "I'm Sam", "Hi, this is Sam",
        "You can call me Sam, thanks", "I go by Sam", "Sam is my name", "Name: Sam",
        "The user name is Sam", "- User's name is Sam.", "The user is called Sam",
        "My name is Sam, what is yours?", "Can you remember that my name is Sam?",
        "Like I said, my name is Sam", "My name is Sam nice to meet you"}) {
    check_readings({{text, "name=Sam"}});
  }
}

TEST_CASE("a value keeps its spelling, dots and script", "[statements]") {
  check_readings({
      {"My name is Dr. Jean-Luc O'Neil.", "name=Dr. Jean-Luc O'Neil"},
      {"I'm van der Berg", "name=van der Berg"},
      {"I am Will", "name=Will"},
      {"My name is So Yeon", "name=So Yeon"},
      {"I'm 李明", "name=李明"},
      {"hi im priya", "name=priya"},
      {"My lucky number is 3.14.", "lucky number=3.14"},
      {"My phone number is (555) 123-4567", "phone number=(555) 123-4567"},
      {"My favourite book is \"Emma\" by Austen", "favourite book=\"Emma\" by Austen"},
      {"I like C++ and C#!", "likes=C++; likes=C#"},
      {"I live in Paris, Texas with my aunt", "home=Paris, Texas"},
  });
}

TEST_CASE("joined clauses each state their own fact", "[statements]") {
  check_readings({
      {"The user name is Sam and loves hiking.", "name=Sam; likes=hiking"},
      {"I'm Ana, I live in Porto and I love chess and baking",
       "name=Ana; home=Porto; likes=chess; likes=baking"},
      {"my name is sam i like rock and roll", "name=sam; likes=rock and roll"},
      {"My code is 12 and my motto is live and learn", "code=12; motto=live and learn"},
      {"I'm Sam, 21 years old, from Leeds", "name=Sam; age=21; origin=Leeds"},
      {"I'm a vegan and allergic to nuts", "diet=vegan; allergy=nuts"},
      {"I love chess and play the oboe", "likes=chess"},
      {"I work as a nurse and hate mornings because they are cold",
       "work=a nurse; dislikes=mornings"},
      {"The user's name is Ana. She has a peanut allergy.", "name=Ana; allergy=peanut"},
  });
}

TEST_CASE("denials and corrections are marked", "[statements]") {
  check_readings({
      {"I don't like olives any more", "likes!=olives"},
      {"I no longer work at Acme", "work!=Acme"},
      {"I used to live in Leeds, now I live in Porto", "home!=Leeds; home=Porto"},
      {"actually I eat meat now", "diet=meat"},
      {"My name is not Bob, it's Sam", "name!=Bob; name=Sam"},
      {"I like tea but not coffee", "likes=tea; likes!=coffee"},
      {"Don't call me Bob", "name!=Bob"},
  });
}

TEST_CASE("what is said of others is never said of the user", "[statements]") {
  check_readings({
      {"My dog's name is Rex", "dog/name=Rex"},
      {"The name of my dog is Rex", "dog/name=Rex"},
      {"my boat is called Wren", "boat/name=Wren"},
      {"I have a cat. Her name is Mog.", "cat/name=Mog"},
      {"My sister is called Ana and lives in Oslo", "sister/name=Ana; sister/home=Oslo"},
      {"My sister's name is Ana and she loves golf", "sister/name=Ana; sister/likes=golf"},
      {"I like Tom. He lives in Oslo.", "likes=Tom"},
      {"I love chess and Tom likes golf", "likes=chess"},
  });
  check_states_nothing({"His name is Bob", "Your name is Bob", "Tom says my name is Bob",
                        "A friend of my sister lives in Oslo", "The capital of France is Paris."});
}

TEST_CASE("questions and hypotheticals state nothing", "[statements]") {
  check_states_nothing({"Is my name Bob?", "My name is Bob?", "My name is Bob, isn't it?",
                        "do i live in Rome", "Did I say that I like tea?",
                        "If my name is Bob, wave", "Suppose I'm Bob, and I live in Rome.",
                        "I wish I lived in Rome", "I would like a coffee",
                        "I don't think I like tea", "I lived in Rome", "我叫什么名字"});
}

TEST_CASE("moods, nationalities and idioms are not names", "[statements]") {
  check_states_nothing({"I'm tired", "i'm hungry", "I AM TIRED", "I'm flabbergasted", "I'm French",
                        "I'm not sure", "I'm Sam's sister", "I'm Learning Python", "Call me later",
                        "My name is a secret", "This is Python", "I like it here", "I love you"});
}

TEST_CASE("an assistant's \"you\" is the user, and its \"I\" is not", "[statements]") {
  CHECK(read("Sure: you enjoy tea, and your name is Sam.", Person::second) ==
        "likes=tea; name=Sam");
  CHECK(read("My name is Claude and I love poems.", Person::second).empty());
}

TEST_CASE("the plainest statements of other languages are read", "[statements]") {
  check_readings({
      {"Me llamo José y vivo en Madrid", "name=José; home=Madrid"},
      {"Je m’appelle Zoé et j'aime le vélo", "name=Zoé; likes=le vélo"},
      {"Ich heiße Jürgen. Ich mag keine Oliven.", "name=Jürgen; likes!=Oliven"},
      {"O meu nome é João", "name=João"},
      {"Меня зовут Иван, я живу в Казани", "name=Иван; home=Казани"},
      {"我叫李明，我喜欢爬山。我的猫叫豆豆", "name=李明; likes=爬山; 猫/name=豆豆"},
      {"私の名前は田中です。寿司が好きです。", "name=田中; likes=寿司"},
  });
}

TEST_CASE("a statement knows the bytes of its clause and of its value", "[statements]") {
  const std::string text = "Héllo. I'm Zoë, and I live in Århus";
  const std::vector<Statement> statements = statements_in(text);
  REQUIRE(statements.size() == 2);
  const Statement& home = statements[1];
  CHECK(text.substr(home.begin, home.end - home.begin) == "I live in Århus");
  CHECK(text.substr(home.value_begin) == "Århus");
}

TEST_CASE("statements about the user leave out those about other people", "[statements]") {
  const auto statements =
      memory_lab::statements_about_user("My sister lives in Oslo. I live in Rome.");
  REQUIRE(statements.size() == 1);
  CHECK(statements[0].value == "Rome");
}

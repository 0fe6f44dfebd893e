#include <catch2/catch_test_macros.hpp>
#include <string>

#include "core/base/text/pieces.hpp"
#include "tests/core/student_chat.hpp"

namespace memory_lab::student_chat {
namespace {

TEST_CASE("a question that names a kind finds a thing of that kind", "[own-words]") {
  const Texts chat{"Pears give me a rash", "I have a budgie called Pip", "I ride a Vespa to class",
                   "I sprained my ankle in March"};
  check({{chat, "What is my bird called?", "Pip", "Vespa"},
         {chat, "Which bike do I have?", "Vespa", "Pip"},
         {chat, "What did I injure?", "ankle", "Pip"},
         {chat, "Which instrument do I play?", "I don't know", "told"}});
  check({{chat, "Which fruit is bad for me?", "Pears", "Pip"}}, {Setup::conversation});
}

TEST_CASE("a related word does not bring another person or another favourite", "[own-words]") {
  check({{{"My grandmother lives in Otaru"}, "Where does my grandfather live?", "know", "Otaru"},
         {{"My favourite colour is green"}, "What is my favourite drink?", "know", "green"},
         {{"I live in Spain"}, "What is the capital of Spain?", "mock model", "told"}});
}

TEST_CASE("a request for advice recalls nothing by topic", "[own-words]") {
  for (const char* request : {"Any dinner idea?", "What should I cook?", "Suggest a snack"}) {
    CAPTURE(request);
    CHECK(agent_after(Setup::store, {"I'm vegetarian"}).chat(request, {}).recall.hits.empty());
  }
}

TEST_CASE("a quotation includes what continues it or takes it up", "[own-words]") {
  check({{{"I knit on the bus. Mostly scarves."}, "What do I knit?", "scarves", ""},
         {{"My boat has a skipper", "She is from Bergen"},
          "Where is the skipper from?",
          "Bergen",
          ""},
         {{"We fly to Malta in June", "I like tea", "Malta fell through, we got Corfu"},
          "Where do we fly?",
          "Corfu",
          "tea"}},
        {Setup::conversation});
}

TEST_CASE("an apology beside a rival value stops the old one being asserted", "[own-words]") {
  check({{{"My viva is on 3 March", "Sorry, I just looked it up. It's on 10 March."},
          "When is my viva?",
          "10 March",
          "Sure"},
         {{"My rent is 400", "ah, mistake. the landlord wants 450"},
          "What is my rent?",
          "450",
          "Sure"},
         {{"My shift is on Friday", "It changed. Sunday."}, "When is my shift?", "Sunday", "Sure"},
         {{"My cousin is coming on Friday", "Sorry, he's coming Saturday, not Friday"},
          "When is my cousin coming?",
          "Saturday",
          "Friday"},
         {{"My name is Bartholomew", "no it isnt lol. its Quinn"}, name, "Quinn", "Bartholomew"},
         {{"My code is 417", "Please change my code to 862"}, "What is my code?", "862", "417"}});
}

TEST_CASE("a whole new sentence replaces the value, whatever leads up to it", "[own-words]") {
  for (const char* change :
       {"sorry I mean I live in York, not Leeds", "I mean I live in York", "I live now in York",
        "I am living now in York", "sorry, not Leeds, I live in York"}) {
    check({{{"I live in Leeds", change}, home, "Sure: you live in York.", "Leeds"}});
  }
  check({{{"I work at Acme", "I work currently at Initech"}, work, "Initech", "Acme"},
         {{"I live in Leeds", "Now I stay in York"}, home, "York", "Sure"},
         {{"I study law", "not law, I study history"}, "What do I study?", "history", "study law."},
         {{"My name is Mai"}, "how I am called?", "your name is Mai", ""}});
}

TEST_CASE("a change on the fact's topic stops the old value being asserted", "[own-words]") {
  check({{{"I work in a bank", "I no longer work there"}, work, "", "Sure: you work"},
         {{"I'm allergic to nuts", "I'm not allergic anymore"},
          "What am I allergic to?",
          "anymore",
          "Sure"},
         {{"My favourite food is pizza", "now I prefer sushi"},
          "What's my favourite food?",
          "sushi",
          "Sure"},
         {{"I like coffee", "I don't like it"}, likes, "don't like it", "Sure"},
         {{"I am 20", "yesterday was my birthday so now 21"}, "How old am I?", "21", "Sure"},
         {{"My phone is an iPhone", "I bought a Samsung instead"},
          "What phone do I have?",
          "Samsung",
          "Sure"}});
}

TEST_CASE("words that only look like a correction leave the fact sure", "[own-words]") {
  for (const char* remark :
       {"Sorry for my English, it is not so good", "sorry 2 mins", "what was I meant to buy?"})
    check(
        {{{"My locker is 37", remark}, "What is my locker?", "Sure: your locker is 37.", "told"}});
}

TEST_CASE("another's name, a reason or a place is never taken as the user's value", "[own-words]") {
  check(
      {{{"I'm Lorenzo", "i have a shiba, name is Doudou"}, name, "your name is Lorenzo", "Doudou"},
       {{"I'm Lorenzo", "i have a shiba", "name is Doudou"},
        name,
        "your name is Lorenzo",
        "Doudou"},
       {{"I'm Lorenzo", "I am of Trieste"}, name, "your name is Lorenzo", "Trieste"},
       {{"I don't like football, it's a bore"}, likes, "", "enjoy a bore"}});
}

TEST_CASE("a request to forget is obeyed in a student's words", "[own-words]") {
  for (const char* request :
       {"wait thats dumb, forget the bike code", "uh delete that last one", "oh no. wipe it please",
        "Kindly remove my bike code from your memory", "Forget that immediately.",
        "no wait scrap that, dont want that on record", "WAIT no dont store that omg",
        "eh can u not remember that code", "I prefer you forget about the bike",
        "take out the part about my bike"}) {
    check({{{"My bike code is 4471", request}, "What is my bike code?", "I don't know", "4471"}});
    CAPTURE(request);
    CHECK(stored_after({"My bike code is 4471", request}, Status::all).empty());
  }
}

TEST_CASE("a request about my number removes the phone number alone", "[own-words]") {
  const Texts chat{"My phone number is 07700 900412", "My seat number is 14",
                   "can you not keep my number please"};
  check({{chat, "What is my phone number?", "", "07700"},
         {chat, "What is my seat number?", "14", ""}});
}

TEST_CASE("a remark about forgetting is no request", "[own-words]") {
  for (const char* remark :
       {"I always forget my bike code", "kids forget my bike code", "did you forget my bike code",
        "dont forget my bike code", "you will forget it"})
    check({{{"My bike code is 4471", remark}, "What is my bike code?", "4471", ""}});
}

TEST_CASE("the mock says so when a request to forget fits nothing", "[own-words]") {
  CHECK(holds(last_reply({"I take thyroxine", "Forget the bit about my tablets"}),
              "did not find it"));
  CHECK(last_reply({"I take tablets", "Forget the bit about my tablets"}) ==
        "I will not use that.");
}

TEST_CASE("a sentence with a detail is stored whole, and small talk is not", "[own-words]") {
  for (const char* sentence :
       {"Chess rating 1840.", "Thesis on knot theory.", "Working on a zine about moths.",
        "I was a postwoman for years.", "I want to open a barber shop."})
    CHECK(stored_after({sentence}) == Texts{sentence});
  for (const char* sentence :
       {"Of course, John.", "The Eiffel Tower is so cool!", "Starting a business takes courage.",
        "I might move to Berlin one day."}) {
    CAPTURE(sentence);
    CHECK(stored_after({sentence}).empty());
  }
}

TEST_CASE("a sentence that needs the rest of its story is not stored", "[own-words]") {
  const std::string race = "I ran a race in Ghent last Sunday.";
  for (const char* remark :
       {"I worked hard and showed real grit.", "The course was muddy and steep.",
        "We even shared a pizza.", "I picked up some useful hints."}) {
    CAPTURE(remark);
    CHECK(stored_after({race + ' ' + remark}) == Texts{race});
  }
  for (const char* fact : {"I restore old radios.", "My knee needed stitches in Bruges.",
                           "I was a lifeguard for years.", "I stayed with Wout."}) {
    CAPTURE(fact);
    CHECK(stored_after({race + ' ' + fact}).size() == 2);
  }
}

TEST_CASE("a correction goes to the message that it is about", "[own-words]") {
  check({{{"I shop at Lidl on Fridays", "I baked bread this morning", "sorry not Lidl, Aldi"},
          "Where do I shop?",
          "Aldi",
          "Lidl"},
         {{"I have a cat", "I'm 19", "sorry, 20, the cat sat on my keyboard"},
          "How old am I?",
          "20",
          "19"},
         {{"I did judo for six years", "Update, they moved me to desk 41"},
          "How long did I do judo?",
          "six years",
          "— Update"}});
}

TEST_CASE("a request to forget takes what it names, and not the last message", "[own-words]") {
  for (const char* request :
       {"You can drop the loan figure, no need to store that.",
        "yeah erase the loan from ur memory",
        "All things considered I would rather you did not keep a note of my loan.",
        "can you not hold on to the thing about my loan",
        "forget the loan thing my sister reads this", "Delete please information about loan",
        "Please disregard and don't remember what I said about the loan"}) {
    const Texts chat{"My loan is 8200 euros", "I am left-handed", request};
    check({{chat, "How big is my loan?", "", "8200"},
           {chat, "Am I left-handed?", "left-handed", ""}});
  }
}

TEST_CASE("an age in words is no name, and irony is no liking", "[own-words]") {
  check({{{"Good evening. I am sixty-four and I am new here."}, name, "I don't know", "name is"},
         {{"oh sure, I love marking scripts"}, likes, "", "enjoy marking"}});
}

TEST_CASE("a question may have the order of a statement, or ask for a sum", "[own-words]") {
  check({{{"My viva is with Dr Oyelaran"}, "so my viva is with who", "Oyelaran", ""},
         {{"My tutor is Dr Oyelaran"}, "Spell my tutor's name", "Oyelaran", ""},
         {{"I put $350 aside"}, "how much did I say I have?", "350", ""}});
}

TEST_CASE("a name that is given to someone else stays theirs", "[own-words]") {
  check({{{"I'm Ode", "I've changed her name to Mabel"}, name, "your name is Ode", "name is Mabel"},
         {{"I'm Ode", "we are called The Moths"}, name, "your name is Ode", "name is The"},
         {{"My aunt found a toad last week. His name is Boris."},
          "What is my aunt's name?",
          "",
          "aunt's name is"}});
}

TEST_CASE("the wording of a sentence can show its topic", "[own-words]") {
  check({{{"I was a glazier until 2020"}, "What was my trade?", "glazier", ""},
         {{"I do kendo."}, "Which sport do I do?", "kendo", ""},
         {{"I'm using Krita for the poster"}, "Which software am I on?", "Krita", ""},
         {{"My cousin Bertil is a sommelier in Lund"},
          "What is the job of Bertil?",
          "sommelier",
          ""}});
}

TEST_CASE("the words before a request say which message to forget", "[own-words]") {
  const Texts chat{"The biopsy found a small cyst", "I live in Tartu",
                   "I keep thinking about that biopsy business. Please forget I mentioned it."};
  check({{chat, "What did the biopsy find?", "", "cyst"}, {chat, home, "Tartu", ""}});
}

TEST_CASE("a correction that names an older topic leaves the last message alone", "[own-words]") {
  const Texts chat{"I have 3 cats", "correction on the internship, it's 12 weeks"};
  check({{chat, "How many cats do I have?", "3 cats", "12 cats"}});
}

TEST_CASE("a new day never takes the place of another kind of word", "[own-words]") {
  check({{{"Choir practice is every Monday.", "Oops. Practice is Friday."},
          "When is choir practice?",
          "Friday",
          "Friday Monday"}});
}

TEST_CASE("a request to forget may name the topic of what was said", "[own-words]") {
  check({{{"My uncle is a plumber", "I pay 310 euros a month", "better forget how much rent I pay"},
          "How much do I pay?",
          "",
          "310"}});
}

TEST_CASE("a mended spelling leaves an earlier message alone", "[own-words]") {
  CHECK(stored_after({"I study prosthetics", "I made a brosthetic hand in class", "*prosthetic"})
            .front() == "I study prosthetics.");
}

TEST_CASE("a home is forgotten under any of its names", "[own-words]") {
  for (const char* request : {"forget my address", "I don't want you to know where I live"})
    check({{{"I live in Perth", request}, home, "I don't know", "Perth"}}, all_setups);
}

TEST_CASE("a denial that is not read in full still stops the old value", "[own-words]") {
  check({{{"I'm Kit", "My name is not Kit, that was a placeholder"}, name, "", "your name is Kit"},
         {{"I live in Perth", "I don't live in Perth, that was an example"},
          home,
          "",
          "you live in Perth"}});
}

TEST_CASE("a reminder before a fact does not put it in the past", "[own-words]") {
  check({{{"Before I forget: my name is Ode."}, name, "your name is Ode", ""}});
}

TEST_CASE("forgetting an old value leaves the new one", "[own-words]") {
  check({{{"My new password hint is otter", "forget my old password hint"},
          "What is my new password hint?",
          "otter",
          ""}});
}

TEST_CASE("a liking is not taken from a pronoun or from someone else", "[own-words]") {
  check({{{"I bought a moped. I love her."}, likes, "", "enjoy her"},
         {{"He has a cast but prefers to walk."}, likes, "", "like to walk"}});
}

TEST_CASE("repeating an item does not break up a list that shares a noun", "[own-words]") {
  CHECK(stored_after({"I love folk and jazz records, they calm me down.", "I love jazz records."})
            .front() == "I love folk and jazz records, they calm me down.");
}

}  // namespace
}  // namespace memory_lab::student_chat

#include "core/language/topics.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

namespace memory_lab {
namespace {

struct TopicWords {
  /// A question may use any of these words to ask for the topic.
  std::string_view names;
  /// These words belong to the topic, but are too narrow to ask for all of it.
  std::string_view members;
  /// The first name of a wider topic, to which all of these words belong too.
  std::string_view wider;
};

constexpr auto vocabulary = std::to_array<TopicWords>({
    {"food eat meal dish snack cook cuisine restaurant kitchen hungry taste diet dietary breakfast "
     "lunch dinner",
     "bake recipe vegan vegetarian veggie pescatarian halal kosher keto spicy gluten dairy rice "
     "bread pasta noodles ramen sushi pizza burger curry soup salad taco dumpling omelette egg "
     "cheese cereal chocolate cake cookie biscuit crisps chips sandwich kebab pancake pie stew "
     "tofu nut peanut oats porridge yogurt sweets candy butter fried order"},
    {"fruit",
     "apple banana mango kiwi orange grape strawberry cherry peach pear pineapple melon watermelon "
     "lemon plum berry papaya avocado durian coconut fig",
     "food"},
    {"vegetable veg",
     "potato tomato onion garlic carrot leek cabbage broccoli spinach mushroom cucumber pepper "
     "bean pea lentil aubergine eggplant courgette celery olive corn beetroot okra sprouts",
     "food"},
    {"meat seafood",
     "beef pork chicken lamb mutton bacon ham steak sausage fish shrimp prawn shellfish oyster "
     "crab salmon tuna",
     "food"},
    {"spice herb",
     "chilli cumin coriander cilantro ginger cinnamon turmeric saffron paprika basil mint parsley "
     "dill sage thyme",
     "food"},
    {"drink beverage coffee tea",
     "latte espresso cappuccino americano mocha matcha chai boba juice soda cola coke water milk "
     "beer wine cider vodka whisky gin alcohol teetotal sober smoothie"},
    {"allergy allergic avoid away react reaction intolerance dangerous unsafe restriction eat",
     "allergies intolerant coeliac celiac epipen rash swell hives lactose anaphylaxis"},
    {"health medical condition illness disease sick ill diagnosis suffer problem disability "
     "deficient symptom",
     "diagnosed asthma diabetes diabetic epilepsy migraine eczema acne psoriasis anaemia anemia "
     "iron thyroid adhd dyslexia dyslexic autism autistic anxiety depression insomnia arthritis "
     "coeliac celiac deaf blind colourblind flu fever pain ache headache syndrome chronic disorder "
     "scoliosis tendinitis tinnitus wheelchair dengue malaria cancer infection"},
    {"medicine medication meds drug pill tablet prescription",
     "prescribed mg dose inhaler insulin penicillin antibiotic ibuprofen aspirin paracetamol "
     "antihistamine supplement vitamin sertraline",
     "health"},
    {"injury injure hurt accident bone break broke",
     "broken sprained twisted pulled tore torn fractured dislocated bruised burned stitches "
     "surgery crutches cast concussion",
     "health"},
    {"body arm leg joint muscle",
     "wrist elbow shoulder hand finger thumb knee ankle foot toe hip hamstring ligament neck rib"},
    {"eye eyesight vision glasses prescription",
     "lenses contacts short-sighted long-sighted nearsighted"},
    {"tooth teeth dentist", "dental dentistry braces filling"},
    {"doctor appointment", "gp dentist physio therapist clinic hospital checkup"},
    {"height tall", "cm metres meters ft feet"},
    {"weight weigh heavy lift", "kg kilo lbs pounds bench squat deadlift"},
    {"pet animal creature",
     "rabbit bunny hamster rat mouse guinea ferret tortoise turtle snake python gecko lizard frog "
     "spider cow goat sheep pig bee hedgehog axolotl shark whale dolphin fox otter elephant panda"},
    {"dog puppy pup breed",
     "labrador lab retriever beagle poodle terrier pitbull husky collie corgi spaniel greyhound "
     "dachshund shepherd bulldog pug chihuahua shiba whippet mutt kelpie doodle goldendoodle",
     "pet"},
    {"cat kitten kitty", "tabby siamese", "pet"},
    {"bird", "parrot budgie cockatiel canary pigeon owl eagle hen chicken duck penguin crow",
     "pet"},
    {"horse pony", "mare stallion gelding", "pet"},
    {"fish", "goldfish betta guppy aquarium", "pet"},
    {"plant flower garden grow tree",
     "houseplant cactus succulent orchid rose tulip fern monstera bonsai allotment"},
    {"family relative", "aunt auntie uncle cousin niece nephew"},
    {"parents folks", "mother father family", "family"},

    {"sibling", "brother sister twin", "family"},

    {"grandparents", "grandmother grandfather", "family"},
    {"grandmother", "nana nonna abuela oma"},
    {"grandfather", "nonno abuelo opa"},
    {"kid child children baby toddler", "son daughter boy girl twins", "family"},
    {"son", "boy"},
    {"daughter", "girl"},
    {"partner boyfriend girlfriend dating relationship spouse",
     "husband wife fiance fiancé fiancée single crush"},
    {"wedding marry married engaged", "bride groom bridesmaid fiance fiancée"},
    {"friend mate buddy bestie", "bff pal"},
    {"teacher lecturer professor prof tutor instructor teach supervisor supervise advisor adviser "
     "mentor",
     "dr lessons"},
    {"roommate flatmate housemate", "share dorm dormitory"},
    {"boss manager", "supervisor"},
    {"landlord landlady", "rent"},
    {"work job career occupation profession trade employer company hustle earn industry business",
     "employed hired gig midwife carer crew roofer shift part-time intern internship placement "
     "freelance freelancing startup "
     "wage salary apprentice barista bartend bartender waiter waitress cashier tutor babysit nanny "
     "driver delivery courier guide lifeguard cleaner receptionist nurse doctor teacher principal "
     "engineer electrician plumber mechanic carpenter builder farmer fisherman chef hairdresser "
     "barber pilot police firefighter fireman soldier lawyer accountant dentist pharmacist "
     "designer developer photographer taxi retired shop store sell repair"},
    {"volunteer help charity", "shelter raising donate"},
    {"military serve branch service", "army navy marines veteran stationed"},
    {"study studies major degree speciality specialty course subject field programme program class "
     "module",
     "student minor masters phd bsc msc mba bachelor undergrad doctorate accounting anthropology "
     "archaeology architecture art biology bio business chemistry chem computing cs design "
     "economics econ education engineering finance geography geology history law linguistics "
     "literature marketing math maths mathematics medicine nursing pharmacy philosophy physics "
     "politics psychology psych science sociology statistics stats calculus algebra anatomy "
     "theology journalism dentistry veterinary management"},
    {"uni university college school campus schooling", "transferred student institute polytechnic"},
    {"year semester term", "yr freshman sophomore junior senior"},
    {"graduate graduation finish", "expected qualify"},
    {"thesis dissertation research project topic paper essay assignment piece coursework write",
     "doctorate phd capstone report article words"},
    {"exam test quiz", "midterm final finals viva resit"},
    {"grade mark score result gpa rank rating level",
     "promoted demoted elo cgpa scored points percent band target"},
    {"struggle trouble difficult hard bad weak worst fail redo retake repeat",
     "badly resit behind killing"},
    {"due deadline submit hand", "submission extension"},
    {"lecture lesson class seminar meeting", "tutorial lab workshop"},
    {"live home house address stay accommodation place based neighbourhood flat apartment dorm",
     "dormitory halls hall residence hostel room street road rent moved stationed"},
    {"hometown origin born grow native nationality country", "grew raised originally childhood"},
    {"city town village", "live moved hometown born grew"},
    {"room office"},
    {"travel trip holiday vacation visit abroad fly flight go break journey overseas move return",
     "booked plane train ticket exchange backpacking tour visa saving going"},
    {"commute transport travel",
     "bus train tram metro subway tube ferry walk cycle drive traffic bike scooter"},
    {"car drive vehicle",
     "toyota honda ford volkswagen vw bmw audi nissan hyundai kia mazda subaru skoda fiat renault "
     "peugeot opel corsa civic corolla tesla truck van jeep"},
    {"bike bicycle ride cycle motorbike motorcycle", "scooter moped unicycle skateboard"},
    {"plate registration reg licence license"},
    {"sport exercise train fitness workout event position athletic",
     "pastime football soccer futsal tennis rugby hockey basketball volleyball netball handball "
     "cricket "
     "baseball badminton squash golf swim run jog marathon hurdles sprint row rowing cycling climb "
     "bouldering ski snowboard skate surf boxing kickboxing judo karate taekwondo wrestling "
     "fencing archery gym lifting yoga pilates gymnastics goalkeeper goalie striker midfielder "
     "defender frisbee lacrosse"},
    {"team club support follow cheer root fan", "fc league united"},
    {"club society join member group", "signed choir"},
    {"hobby hobbies pastime fun relax unwind spare free weekend craft",
     "knit crochet sew embroidery pottery paint draw sketch photography bake collect chess puzzle "
     "garden hike camp fishing birdwatching origami cosplay dance sing archery climb bouldering "
     "skate gaming journal woodworking"},
    {"instrument music musical play",
     "piano keyboard guitar ukulele violin viola cello bass drums flute trumpet trombone saxophone "
     "sax clarinet oboe harp accordion mandolin banjo sitar tuba horn bassoon organ"},
    {"song music band artist singer listen album genre",
     "jazz rock pop rap hip-hop metal punk techno classical k-pop kpop indie reggae concert gig "
     "playlist"},
    {"perform performance show stage production play part role act star gig",
     "cast actor audition rehearsal recital concert gig mic theatre lead"},
    {"dance", " ballet salsa tango bachata tap ballroom flamenco"},
    {"film watch cinema", "documentary seen rewatch director"},
    {"show series tv watch anime", "episode season binge netflix rewatch"},
    {"book read novel author", "manga comic poetry chapter"},
    {"game gaming play",
     "scrabble mahjong monopoly poker catan minecraft valorant fortnite zelda chess console xbox "
     "playstation ps5 nintendo"},
    {"language speak learn tongue",
     "fluent bilingual duolingo english spanish french german italian portuguese russian arabic "
     "chinese mandarin cantonese japanese korean hindi urdu swahili turkish dutch polish greek "
     "latin hebrew swedish norwegian"},
    {"programming code coding language", "python java javascript typescript rust sql c++ haskell"},
    {"tool software app database db framework editor engine stack", "use using switched ported"},
    {"computer laptop pc gpu device",
     "macbook thinkpad dell lenovo asus acer hp chromebook rtx ipad desktop"},
    {"phone mobile device", "iphone samsung pixel android xiaomi"},
    {"money cost pay price spend budget charge owe rent expensive earn afford fee debt much",
     "paid dollars euros pounds quid bucks rupees salary wage loan scholarship saving"},
    {"buy shop shopping purchase order pick get", "bought groceries"},
    {"gift present", "surprise"},
    {"clothes wear outfit shoe size",
     "jacket coat hoodie dress suit shirt jeans hat scarf boots trainers sneakers"},
    {"hair", "blonde dyed curly bald haircut"},
    {"lose lost leave left missing misplace", "forgot stolen"},
    {"scared afraid fear phobia scare frighten", "terrified freak nervous"},
    {"hate dislike", "stand gross disgusting"},
    {"want wish hope dream goal plan aim future ambition career",
     "intend wanna target someday saving"},
    {"chore task errand todo supposed need remind", "remember forget bins laundry dishes"},
    {"wake sleep bed alarm rise morning", "asleep bedtime overslept nap"},
    {"late", "overslept missed delayed"},
    {"religion faith believe pray",
     "church mosque temple synagogue muslim christian catholic hindu jewish buddhist sikh quaker "
     "atheist"},
    {"birthday born birth"},
    {"nickname alias username handle gamertag short", "call known everyone"},
    {"pronouns", "they/them she/her he/him she/they he/they"},
    {"personality", "mbti introvert extrovert"},
    {"zodiac sign horoscope",
     "aries taurus gemini leo virgo libra scorpio sagittarius capricorn aquarius pisces"},
    {"id number employee staff"},
    {"password pin code passcode combination combo"},
    {"smoke cigarette vape", "nicotine"},
    {"quit stop give", "gave dropped sold"},
    {"surname", "name"},
    {"steal thief take", "stole nick pinch"},
    {"broken fix repair wrong", "cracked leak dead"},
    {"colour", "red orange yellow green blue purple pink brown black white grey teal lavender"},
    {"pregnant expecting", "baby"},
    {"election campaign candidate opponent against", "platform council vote"},
    {"photo photograph photography picture camera"},
    {"youngest oldest eldest", "baby older younger little big"},
    {"conference present talk", "poster"},
    {"old previous former", "used"},
    {"dairy", "lactose milk cheese"},
    {"babysit childcare", "watches nursery daycare"},
    {"interview apply application offer", "hired"},
    {"party celebrate festival", "christmas eid diwali"},
    {"mountain peak", "mount climb summit"},
});

using TopicsByStem = std::map<std::string, Stems>;

struct TopicIndex {
  TopicsByStem asked;
  TopicsByStem told;
};

/// The mark keeps a topic apart from the word that it is named after.
std::string topic_named(std::string_view names) {
  return '#' + std::string(names.substr(0, names.find(' ')));
}

const TopicIndex& topic_index() {
  static const TopicIndex index = [] {
    TopicIndex built;
    for (const auto& [names, members, wider] : vocabulary) {
      const std::string topic = topic_named(names);
      for (const std::string& stem : key_words(names)) built.asked[stem].push_back(topic);
      for (const std::string_view words : {names, members}) {
        for (const std::string& stem : key_words(words)) {
          built.told[stem].push_back(topic);
          if (!wider.empty()) built.told[stem].push_back(topic_named(wider));
        }
      }
    }
    return built;
  }();
  return index;
}

const Stems& topics_of(const TopicsByStem& table, const std::string& stem) {
  static const Stems none;
  const auto found = table.find(stem);
  return found == table.end() ? none : found->second;
}

}  // namespace

const Stems& topics_asked_by(const std::string& stem) {
  return topics_of(topic_index().asked, stem);
}

const Stems& topics_told_by(const std::string& stem) { return topics_of(topic_index().told, stem); }

bool is_on_topic(const Stems& words, const std::string& stem) {
  return std::ranges::any_of(words, [&](const std::string& word) {
    return shares_any(topics_told_by(word), topics_asked_by(stem));
  });
}

}  // namespace memory_lab

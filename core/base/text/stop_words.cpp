#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/base/text/pieces.hpp"
#include "core/base/text/words.hpp"

namespace memory_lab {
namespace {

// These are function words only. "will", "may", "us" and "la" are left out, because they are also
// names and places.
constexpr std::string_view stop_words =
    "a about also am an and any are aren't as at be because been being but by can can't could "
    "couldn't did didn't do does doesn't don't dont for from had has hasn't have haven't he her "
    "hers him his how i if im in into is isn't it its just me mine my myself no nor not of on "
    "onto or our ours shall she should so some than that the their theirs them then there these "
    "they this those to too very was wasn't we were weren't what whats when where which who whom "
    "whose why with won't would wouldn't you your yours yourself "
    "cuál de del el en es los las mi mis que qué un una y yo "
    "du est et je le les ma mes mon quel quelle une "
    "das der ein eine ich ist mein meine und wie wo "
    "é eu meu minha qual um uma "
    "в где и как меня мне мой моя моё на не у что это я "
    "我 你 的 是 了 吗 呢 在 和 什 么 我的 你的 我是 什么 "
    "私 私の 私は の は が を に です すか ます "
    "는 은 이 가 을 를 의 에 다 요 "
    "का की के को है हैं में मैं और";

}  // namespace

bool is_stop_word(std::string_view folded) {
  static const std::vector<std::string_view> list = split(stop_words, ' ');
  static const std::unordered_set<std::string_view> set(list.begin(), list.end());
  return set.contains(folded);
}

}  // namespace memory_lab

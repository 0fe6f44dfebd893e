#include "core/experiments/crash/crash.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "tests/core/sample_agent.hpp"

namespace memory_lab {
namespace {

using Ids = std::vector<MemoryId>;

MemoryId remember_at(const Agent& agent, const std::string& text, const std::string& seconds) {
  const Instant time = Instant::parse("2026-03-01T09:00:" + seconds).value();
  return agent.state().long_term->remember({.text = text}, time);
}

CrashLoss crash(const Agent& agent, SavePolicy policy, std::int64_t delay = 0) {
  return simulate_crash(agent.journal().events(), policy, delay);
}

TEST_CASE("a chat that stores nothing writes nothing and loses nothing", "[crash]") {
  Agent agent;
  chat(agent, "Hello");
  agent.new_session({});
  for (const SavePolicy policy :
       {SavePolicy::write_through, SavePolicy::write_back, SavePolicy::debounced}) {
    CHECK(crash(agent, policy, 5000).disk_writes == 0);
    CHECK(crash(agent, policy).lost.empty());
  }
}

TEST_CASE("write-through pays one disk write for each change", "[crash]") {
  const Agent agent;
  const MemoryId id = remember(agent, "tea");
  remember(agent, "oboe");
  agent.state().long_term->forget(id, {});
  CHECK(crash(agent, SavePolicy::write_through).disk_writes == 3);
  CHECK(crash(agent, SavePolicy::write_through).lost.empty());
}

TEST_CASE("write-back loses every change since the session began", "[crash]") {
  Agent agent;
  const MemoryId edited = remember(agent, "tea");
  const MemoryId forgotten = remember(agent, "oboe");
  remember(agent, "chess");
  agent.new_session({});
  edit_text(*agent.state().long_term, edited, "coffee");
  agent.state().long_term->forget(forgotten, {});
  const MemoryId added = remember(agent, "rowing");
  const CrashLoss loss = crash(agent, SavePolicy::write_back, 60'000);
  CHECK(loss.disk_writes == 1);
  CHECK(loss.lost == Ids{edited, forgotten, added});
}

TEST_CASE("a debounced save needs two full seconds without a change", "[crash]") {
  const Agent agent;
  remember_at(agent, "tea", "00.000");
  remember_at(agent, "oboe", "01.999");
  const MemoryId last = remember_at(agent, "chess", "03.999");
  CHECK(crash(agent, SavePolicy::debounced, 1999).disk_writes == 1);
  CHECK(crash(agent, SavePolicy::debounced, 1999).lost == Ids{last});
  CHECK(crash(agent, SavePolicy::debounced, 2000).disk_writes == 2);
  CHECK(crash(agent, SavePolicy::debounced, 2000).lost.empty());
}

TEST_CASE("a policy that writes less often never loses less", "[crash]") {
  std::mt19937 random(14);
  Agent agent;
  for (int round = 0; round < 60; ++round) {
    change_at_random(agent, random);
    const auto delay = static_cast<std::int64_t>(random() % 4000);
    const CrashLoss through = crash(agent, SavePolicy::write_through, delay);
    const CrashLoss debounced = crash(agent, SavePolicy::debounced, delay);
    const CrashLoss back = crash(agent, SavePolicy::write_back, delay);
    REQUIRE(through.lost.empty());
    REQUIRE(std::ranges::includes(back.lost, debounced.lost));
    REQUIRE(through.disk_writes >= debounced.disk_writes);
    REQUIRE(debounced.disk_writes >= back.disk_writes);
  }
}

}  // namespace
}  // namespace memory_lab

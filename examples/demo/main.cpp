// The lab's offline demo, on the installed library and its mock model.

#include <iostream>
#include <memory_lab/agent.hpp>

using memory_lab::Instant;
using memory_lab::MemoryAgent;

namespace {

constexpr const char* question = "What is my name and what do I enjoy?";

void short_term_memory(const Instant& now) {
  MemoryAgent agent;
  std::cout << "turn 1: " << agent.chat("My name is Sam.", now).reply.text << '\n';
  std::cout << "turn 2: " << agent.chat("What is my name?", now).reply.text << '\n';

  memory_lab::Settings settings = agent.settings();
  memory_lab::Tokens tokens = 0;
  for (const auto& kept : agent.window().turns) tokens += kept.turn.tokens;
  std::cout << "short-term now holds " << agent.turns().size() << " turns; " << tokens
            << " tokens in the window (budget " << settings.window.token_budget << ")\n";

  settings.window.token_budget = 8;
  agent.configure(settings, now);
  std::cout << "window keeps only the most recent turns: [";
  const char* separator = "";
  for (const auto& kept : agent.window().turns) {
    std::cout << separator << '\'' << kept.turn.message.content.substr(0, 18) << '\'';
    separator = ", ";
  }
  std::cout << "]\n";
}

MemoryAgent long_term_memory(const Instant& now) {
  MemoryAgent agent;
  agent.remember({.text = "The user name is Sam and loves hiking.", .time = now}, now);
  agent.new_session(now);
  std::cout << "session 2 (fresh conversation) asks: " << agent.chat(question, now).reply.text
            << '\n';
  return agent;
}

void checkpoint(const MemoryAgent& agent, const Instant& now) {
  MemoryAgent resumed = MemoryAgent::load_checkpoint(agent.save_checkpoint());
  std::cout << "resumed agent still recalls: " << resumed.chat(question, now).reply.text << '\n';
}

}  // namespace

int main() {
  // The library has no clock, so the caller says what time it is.
  const Instant now = Instant::parse("2026-03-01T09:30Z").value();

  std::cout << "A. SHORT-TERM MEMORY\n";
  short_term_memory(now);
  std::cout << "\nB. LONG-TERM MEMORY\n";
  const MemoryAgent agent = long_term_memory(now);
  std::cout << "\nC. CHECKPOINT\n";
  checkpoint(agent, now);
}

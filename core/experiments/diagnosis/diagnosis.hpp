#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/agent/agent.hpp"
#include "core/experiments/diagnosis/finding.hpp"

// "Why did it forget?": theory of operation
//
// evidence.hpp picks the part of what was said that the question is about. That part can reach a
// prompt by three routes: the window, the store and the memory files. Each route is tested on a
// real `Exchange`, so the diagnosis has no rules of its own about what a prompt holds. If all three
// fail, the cause is read from the exchange's trace, from the store's history, and from the journal
// (provenance.hpp). remedy.hpp then tries changes on further exchanges, and keeps the first that
// works. No change is tried that would show another user's words or bring back deleted ones.

namespace memory_lab {

struct Inquiry {
  std::string said;
  std::string question;
  Instant time;
  /// The host embeds texts before each chat. A search by meaning that lacks a vector then says
  /// nothing about what a chat would recall.
  bool has_embedder = false;
};

struct Diagnosis {
  /// The sentence that was looked for.
  std::string sentence;
  /// Its position in the current conversation, if it is there.
  std::optional<std::size_t> turn;
  /// Why each route failed to supply it. The list is empty if it is in the prompt.
  std::vector<Finding> findings;
  /// The agent's settings, which the remedies start from.
  Settings settings;
};

/// Explains why something that was said would not reach the prompt if the question were asked now.
Diagnosis diagnose(const Agent& agent, const Inquiry& inquiry);

/// Makes a remedy's change. Its fact is stored for the user of its settings.
void apply_remedy(Agent& agent, const Remedy& remedy, const Instant& time);

}  // namespace memory_lab

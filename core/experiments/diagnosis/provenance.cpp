#include "core/experiments/diagnosis/provenance.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <variant>

#include "core/long_term/policies/reading/read_policies.hpp"
#include "core/long_term/policies/writing/sensitive.hpp"
#include "core/long_term/policies/writing/writes.hpp"

namespace memory_lab {
namespace {

/// Reads a journal from its start, and keeps track of who was signed in.
class JournalReader {
 public:
  JournalReader(const Evidence& evidence, const Journal& journal, const StoreSettings& user)
      : evidence_(evidence),
        user_(user),
        settings_(journal.start().settings.agent.store),
        files_(journal.start().files) {
    for (const Event& event : journal.events()) {
      const auto* change = std::get_if<StoreEvent>(&event.change);
      if (const auto id = change ? erased_by(*change) : std::nullopt) erased_.insert(*id);
    }
    read_turns(journal.start().conversation.turns);
    for (const Event& event : journal.events()) {
      read(event);
      ++offset_;
    }

    // Ids are never used again, so a gap in the starting store is a memory that was erased.
    const StoreContents& start = journal.start().store;
    const bool has_gaps = start.memories.size() + 1 < start.next_id.number;
    result_.may_have_been_stored =
        (has_gaps && !result_.was_withheld) ||
        std::ranges::any_of(unexplained_, [&](const auto& one) { return one.second >= withheld_; });
  }

  [[nodiscard]] const Provenance& result() const { return result_; }

 private:
  [[nodiscard]] bool is_own() const {
    return visible_to(user_).admits({.user_id = settings_.user_id, .agent_id = settings_.agent_id});
  }

  void read(const Event& event) {
    if (const auto* configured = change_in<AgentEvent, AgentConfigured>(event)) {
      settings_ = configured->settings.store;
    } else if (const auto* added = change_in<WindowEvent, TurnsAdded>(event)) {
      read_turns(added->turns);
    } else if (const auto* exchange = change_in<AgentEvent, Exchanged>(event)) {
      read_exchange(*exchange);
    } else if (const auto* files = change_in<AgentEvent, FilesChanged>(event)) {
      read_files(*files);
    } else if (const auto* redacted = change_in<StoreEvent, Redacted>(event)) {
      unexplained_[redacted->id] = offset_;
    } else if (change_in<WindowEvent, SessionStarted>(event) != nullptr) {
      turn_count_ = 0;
      result_.last_turn_of_other.reset();
    }
  }

  void read_files(const FilesChanged& event) {
    files_.apply(event);
    if (!is_own()) return;
    for (const FileEdit& edit : event.edits) {
      const std::string* text = files_.file(edit.path);
      if (text == nullptr) continue;
      const bool is_new = files_read_.insert(edit.path).second || edit.pieces.empty();
      if (evidence_.is_in(is_new ? *text : edited_lines(edit, *text))) result_.was_stored = true;
    }
  }

  void read_turns(std::span<const Message> turns) {
    newest_ = turns;
    for (const Message& turn : turns) {
      if (!is_own()) result_.last_turn_of_other = turn_count_;
      ++turn_count_;
      if (turn.role != Role::user || !evidence_.is_in(turn.content)) continue;
      (is_own() ? result_.said_by_user : result_.said_by_other) = true;
    }
  }

  void read_exchange(const Exchanged& exchange) {
    for (const Decision& decision : exchange.decisions) {
      if (decision.action == Decision::Action::added) unexplained_.erase(decision.id);
    }
    if (!is_own() || newest_.size() != 2) return;
    const auto is_erased = [&](MemoryId id) { return erased_.contains(id); };
    const Message& message = newest_.front();
    const Message& reply = newest_.back();

    if (evidence_.is_in(message.content)) {
      for (const Memory& draft : drafts_from(message, settings_.write)) {
        if (!evidence_.is_in(draft)) continue;
        if (sensitive_in(draft.text)) {
          result_.was_withheld = true;
          withheld_ = offset_;
        } else if (std::ranges::any_of(exchange.decisions, is_erased, &Decision::id)) {
          result_.was_stored = true;
        }
      }
    } else if (!result_.said_by_user && !result_.said_by_other &&
               std::ranges::any_of(exchange.recalled, is_erased) &&
               evidence_.is_in(reply.content, reply.role)) {
      // Nobody had said it, so the reply took it from the store.
      result_.was_stored = true;
    }
  }

  const Evidence& evidence_;
  const StoreSettings& user_;
  StoreSettings settings_;
  Folder files_;
  /// Once a file has been read whole, only the lines that an edit touched can say something new.
  std::set<std::string> files_read_;
  Provenance result_;
  std::size_t offset_ = 0;
  std::size_t turn_count_ = 0;
  /// The turns that were added last. An exchange's record follows its two turns.
  std::span<const Message> newest_;
  /// The offset at which the evidence was last held back.
  std::size_t withheld_ = 0;
  std::set<MemoryId> erased_;
  /// The erased memories that no exchange stored, each with the offset at which it was stored.
  std::map<MemoryId, std::size_t> unexplained_;
};

}  // namespace

Provenance provenance_of(const Evidence& evidence, const Journal& journal,
                         const StoreSettings& user) {
  return JournalReader(evidence, journal, user).result();
}

}  // namespace memory_lab

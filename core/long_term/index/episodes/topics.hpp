#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace memory_lab {

/// A question names a topic, as in "Which animals does she have?", where a conversation names
/// examples, as in "my cat". Returns the terms for common examples of the topic that this term
/// names, or null if it names none. All the names of one topic give the same pointer.
const std::vector<std::string>* examples_of(std::string_view term);

/// Whether a term only frames a question about a conversation, as "kind" and "mention" do in "What
/// kind of car did she mention?".
bool frames_a_question(std::string_view term);

}  // namespace memory_lab

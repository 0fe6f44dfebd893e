#include "core/agent/checkpoint/checkpoint.hpp"

#include "core/agent/state/state_json.hpp"
#include "core/base/json/file_format.hpp"
#include "core/long_term/store/store_json.hpp"

namespace memory_lab {
namespace {

constexpr FileFormat checkpoint_format{.name = "memory-lab/checkpoint", .migrations = {}};
constexpr FileFormat store_format{.name = "memory-lab/store", .migrations = {}};

}  // namespace

std::string save_checkpoint(const Snapshot& snapshot) { return checkpoint_format.save(snapshot); }

Snapshot load_checkpoint(std::string_view text) { return checkpoint_format.load<Snapshot>(text); }

std::string save_store(const StoreContents& store) { return store_format.save(store); }

StoreContents load_store(std::string_view text) { return store_format.load<StoreContents>(text); }

}  // namespace memory_lab

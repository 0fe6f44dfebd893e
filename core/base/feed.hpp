#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "memory_lab/instant.hpp"

namespace memory_lab {

/// Listening lasts as long as this is held.
using Subscription = std::shared_ptr<void>;

/// Tells listeners of each change to a memory, so that every agent that shares it can journal it.
template <class Event>
class Feed {
 public:
  using Listener = std::function<void(const Event&, const Instant&)>;

  [[nodiscard]] Subscription subscribe(Listener listener) {
    std::erase_if(listeners_, [](const auto& entry) { return entry.expired(); });
    auto subscription = std::make_shared<Listener>(std::move(listener));
    listeners_.push_back(subscription);
    return subscription;
  }

  void publish(const Event& event, const Instant& time) const {
    for (const auto& entry : listeners_) {
      if (const auto listener = entry.lock()) (*listener)(event, time);
    }
  }

 private:
  std::vector<std::weak_ptr<Listener>> listeners_;
};

}  // namespace memory_lab

#include "core/long_term/recall/recall.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/base/limits.hpp"
#include "core/long_term/recall/embedding.hpp"
#include "core/long_term/recall/recall_json.hpp"
#include "core/long_term/recall/rerank.hpp"
#include "wasm/bindings/boundary.hpp"
#include "wasm/bindings/long_term.hpp"

namespace memory_lab::bindings {
namespace {

using Floats = Js<std::span<const float>>;

/// A hit without its working.
struct PlainHit {
  std::string id;
  std::string text;
  double score = 0;
  bool trusted = true;
};

struct Unembedded {
  std::string id;
  std::string text;
};

std::pair<std::string, RecallOptions> question_in(const std::string& json, const std::string& now) {
  return read_arguments(json, [&](JsonObject& fields) {
    RecallOptions given{.time = host_time(now)};
    read_fields(fields, given);
    return std::pair(fields.get("query").text(), std::move(given));
  });
}

Js<std::vector<PlainHit>> hits(const LongTermMemory& store, const std::string& json,
                               const std::string& now) {
  const auto [query, options] = question_in(json, now);
  std::vector<PlainHit> found;
  for (const Ranked& ranked : find_best(store, query, options).best) {
    const Memory& memory = *store.find(ranked.id);
    found.push_back({text_of(memory.id), memory.text, ranked.score, memory.trusted()});
  }
  return to_array(found);
}

Js<Recall> explain(const LongTermMemory& store, const std::string& json, const std::string& now) {
  const auto [query, options] = question_in(json, now);
  return to_js(recall(store, query, options));
}

using FeatureObserver = Js<void (*)(MemoryId, std::span<const float>)>;

/// Only the tool that fits the weights calls this. The features are valid during each call.
void observe_features(const LongTermMemory& store, const std::string& json, const std::string& now,
                      const FeatureObserver& observer) {
  const auto [query, options] = question_in(json, now);
  const auto observe = [&](MemoryId id, std::span<const float> features) {
    observer(text_of(id), emscripten::typed_memory_view(features.size(), features.data()));
  };
  std::ignore = store.index().search(
      {.text = query, .method = options.search.method, .observe_features = observe});
}

std::vector<float> floats_in(const Floats& numbers) {
  return emscripten::convertJSArrayToNumberVector<float>(numbers);
}

std::optional<std::string> use_embedder(LongTermMemory& store, const std::string& name) {
  return switch_embedder(store, name);
}

std::size_t unembedded_count(const LongTermMemory& store) {
  return store.index().count_unembedded();
}

Js<std::vector<Unembedded>> unembedded(const LongTermMemory& store, std::size_t most) {
  std::vector<Unembedded> batch;
  for (const MemoryId id : store.index().unembedded(most)) {
    batch.push_back({text_of(id), store.find(id)->text});
  }
  return to_array(batch);
}

void put_vector(LongTermMemory& store, const std::string& id, const std::string& text,
                const Floats& vector) {
  put_vector_unless_stale(store, id_named(id), text, floats_in(vector));
}

std::optional<std::string> unembedded_query(const LongTermMemory& store, const std::string& query) {
  check_text(query, "query");
  return query_to_embed(store, query);
}

void put_query_vector(LongTermMemory& store, const std::string& text, const Floats& vector) {
  store.index().put_query_vector(text, floats_in(vector));
}

std::string passage(const LongTermMemory& store, const std::string& id) {
  return passage_to_rerank(store, id_named(id));
}

Js<std::vector<Reranked>> reranked(const LongTermMemory& store,
                                   const Js<std::vector<std::string>>& ids, const Floats& scores,
                                   std::optional<std::size_t> k) {
  std::vector<MemoryId> shortlist;
  for (const std::string& id : emscripten::vecFromJSArray<std::string>(ids)) {
    shortlist.push_back(id_named(id));
  }
  return to_array(rerank(store, shortlist, floats_in(scores), k.value_or(SearchSettings{}.k)));
}

}  // namespace

void bind_recall(const StoreClass& store) {
  using namespace emscripten;
  register_api_type<Recall>("Recall");
  register_type<Floats>("Float32Array");
  register_type<Js<std::vector<PlainHit>>>("Hit[]");
  register_type<Js<std::vector<Unembedded>>>("Unembedded[]");
  register_type<Js<std::vector<Reranked>>>("Reranked[]");
  value_object<PlainHit>("Hit")
      .field("id", &PlainHit::id)
      .field("text", &PlainHit::text)
      .field("score", &PlainHit::score)
      .field("trusted", &PlainHit::trusted);
  value_object<Unembedded>("Unembedded")
      .field("id", &Unembedded::id)
      .field("text", &Unembedded::text);
  value_object<Reranked>("Reranked")
      .field("place", &Reranked::place)
      .field("score", &Reranked::score);

  emscripten::register_type<FeatureObserver>("(id: string, features: Float32Array) => void");

  store.function("recall(json, now)", guarded<hits>)
      .function("explain(json, now)", guarded<explain>)
      .function("observeFeatures(json, now, observer)", guarded<observe_features>)
      .function("useEmbedder(name)", guarded<use_embedder>)
      .property("unembeddedCount", &unembedded_count)
      .function("unembedded(most)", guarded<unembedded>)
      .function("putVector(id, text, vector)", guarded<put_vector>)
      .function("queryToEmbed(query)", guarded<unembedded_query>)
      .function("putQueryVector(text, vector)", guarded<put_query_vector>)
      .function("passage(id)", guarded<passage>)
      .function("rerank(ids, scores, k)", guarded<reranked>);
}

}  // namespace memory_lab::bindings

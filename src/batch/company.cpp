#include "batch/company.hpp"

#include <algorithm>

#include "base/descriptor_limit.hpp"
#include "batch/worker_pool.hpp"

namespace pdftx::batch {
namespace {

/// With the usual workers, enough for one request to be in flight while the next fills.
constexpr std::int64_t most_spares = 48;

/// A waiting file holds two descriptors, so spares take at most an eighth of those allowed.
constexpr std::int64_t descriptors_for_a_spare = 16;

int affordable_spares() {
    return static_cast<int>(std::min(most_spares, descriptor_limit() / descriptors_for_a_spare));
}

}  // namespace

void run_with_company(std::size_t count, int workers, translate::Translator* translator,
                      const std::function<void(std::size_t)>& work) {
    if (translator == nullptr) {
        for_each_in_parallel(count, workers, work);
        return;
    }
    std::mutex mutex;
    std::size_t unfinished = count;
    WorkerPool pool(count, workers, affordable_spares());
    const auto announce = [&] { translator->expect({unfinished, [&pool] { pool.add_spare(); }}); };
    announce();
    pool.run([&](std::size_t index) {
        work(index);
        const std::scoped_lock lock(mutex);
        --unfinished;
        announce();
    });
    translator->expect({});
}

}  // namespace pdftx::batch

// Small files can share a request only if many wait at once, and if the translator knows whether more are coming.
#pragma once

#include <functional>

#include "translate/translator.hpp"

namespace pdftx::batch {

/// Like for_each_in_parallel, but a small file that waits for `translator`, which may be null, brings in a spare
/// worker.
void run_with_company(std::size_t count, int workers, translate::Translator* translator,
                      const std::function<void(std::size_t)>& work);

}  // namespace pdftx::batch

#pragma once

#include <vector>

#include "words/prose.hpp"

namespace pdftx::words {

/// Where each sentence begins. An abbreviation looks like an end, so what weighs too little joins the next sentence.
std::vector<std::size_t> sentence_starts(const Prose& prose, double least_weight);

bool is_full_stop(char32_t character);

}  // namespace pdftx::words

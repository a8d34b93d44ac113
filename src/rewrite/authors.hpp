// "Alice Best" is a name only by where it stands: on the first page, between the title and the text.
#pragma once

#include "rewrite/contents.hpp"

namespace pdftx::rewrite {

/// Sets `authors` in the segments of the passages that name them.
void mark_authors(Contents& contents);

}  // namespace pdftx::rewrite

#pragma once

#include "pdf/interpreter.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

/// Gives `page` new content streams. A form that changes is copied for that use; the original is left alone.
void rewrite_content(QPDF& file, const Object& page, const PageContent& content, const PageEdit& edit, Tables& tables);

}  // namespace pdftx::pdf

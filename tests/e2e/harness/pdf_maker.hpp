// Tiny PDFs, as bytes. Pages are 400 by 300 points.
#pragma once

#include <string>
#include <vector>

namespace pdftx::test {

/// One page for each content stream, in which /F1 is Helvetica and /Picture a small grey image.
std::string make_pdf(const std::vector<std::string>& contents);

/// One page with a line of ASCII for each paragraph, well apart, from the top left.
std::string text_pdf(const std::vector<std::string>& paragraphs);

/// An English sentence that differs with `number`.
std::string sentence(int number);

/// A page that shares no paragraph with that of any other number.
inline std::string numbered_pdf(int number) {
    return text_pdf({sentence(2 * number), sentence(2 * number + 1)});
}

}  // namespace pdftx::test

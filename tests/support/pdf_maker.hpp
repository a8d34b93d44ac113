// Tiny PDFs, as bytes. Pages are 400 by 300 points.
#pragma once

#include <string>
#include <vector>

namespace pdftx::test {

/// More PDF syntax for a file. The dictionary entries go into every page.
struct Extras {
    std::vector<std::string> objects;  ///< Numbered from 4.
    std::string fonts;
    std::string xobjects;
    std::string resources;
    std::string page;
    std::string catalog;
    std::string trailer;
};

/// One page for each content stream, in which /F1 is Helvetica, /Bold, /Code and /Maths are what they say, and
/// /Picture is a small grey image.
std::string make_pdf(const std::vector<std::string>& contents, const Extras& extras = {});

std::string pdf_stream(std::string_view entries, std::string_view data);

/// One page with a line of ASCII for each paragraph, well apart, from the top left.
std::string text_pdf(const std::vector<std::string>& paragraphs);

/// An English sentence that differs with `number`.
std::string sentence(int number);

/// A page that shares no paragraph with that of any other number.
inline std::string numbered_pdf(int number) {
    return text_pdf({sentence(2 * number), sentence(2 * number + 1)});
}

}  // namespace pdftx::test

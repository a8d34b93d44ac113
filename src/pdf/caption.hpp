// Text that an annotation shows in its own box.
#pragma once

#include <string>
#include <vector>

#include "pdf/page.hpp"

namespace pdftx::pdf {

struct Caption {
    enum class Align { left, centre, right };

    std::string text;  ///< It may have line ends.
    Rect box;          ///< In a plane where y runs down from line to line.
    Matrix to_form;    ///< From that plane to the annotation's appearance.
    Font font;         ///< Only its look.
    double size = 0;   ///< The source's, and so the largest to use.
    InkId ink = black_ink;
    Align align = Align::left;
    bool is_centred_vertically = false;
    int page = 0;
};

}  // namespace pdftx::pdf

// What a result says of itself, and what it can no longer say.
#pragma once

#include <string>
#include <vector>

namespace pdftx::pdf {

struct Edition {
    std::string language;         ///< BCP 47.
    std::string source_language;  ///< Empty if it is not known.
    std::string service;
    bool is_bilingual = false;
    bool lost_tags = false;     ///< The source's were damaged.
    bool lacks_glyphs = false;  ///< Some character was in no font.
    bool covers_print = false;  ///< Patches in DeviceRGB hide the text of a scan.
};

struct Withdrawn {
    bool signature = false;
    std::vector<std::string> standards;  ///< Such as "PDF/A".
};

}  // namespace pdftx::pdf

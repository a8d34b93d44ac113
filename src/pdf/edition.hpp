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
    struct Claim {
        std::string standard;  ///< Such as "PDF/A-1".
        std::string reason;
    };

    bool signature = false;
    bool usage_rights = false;
    bool xfa = false;
    bool tags = false;
    bool metadata = false;         ///< An XMP packet that could not be read.
    bool has_attachments = false;  ///< They stay, untranslated.
    std::vector<Claim> standards;
};

}  // namespace pdftx::pdf

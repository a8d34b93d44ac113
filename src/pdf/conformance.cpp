#include "pdf/conformance.hpp"

#include <algorithm>

#include "pdf/xmp.hpp"

namespace pdftx::pdf {
namespace {

using Claims = std::vector<Withdrawn::Claim>;

constexpr const char* not_supported = "pdftx does not keep to that standard";
constexpr const char* lacks_glyphs = "some character is in no installed font";
constexpr const char* lost_tags = "the source's tags were damaged";

bool has_rgb_intent(QPDF& file) {
    return std::ranges::any_of(items(entry(file.getRoot(), "/OutputIntents")), [](const Object& intent) {
        return name_of(entry(intent, "/S")) == "/GTS_PDFA1" &&
               number_of(entry(entry(intent, "/DestOutputProfile"), "/N")) == 3;
    });
}

bool has_oversized_page(QPDF& file) {
    constexpr double longest_side = 14'400;
    return std::ranges::any_of(file.getAllPages(), [](const Object& page) {
        const Rect box = rect_of(entry(page, "/MediaBox"));
        return !box.empty() && std::max(box.width(), box.height()) > longest_side;
    });
}

/// Empty if nothing is against it.
std::string against_archiving(QPDF& file, const Edition& edition, const std::string& part) {
    if (part != "2" && part != "3") {
        return not_supported;
    }
    if (edition.lacks_glyphs) {
        return lacks_glyphs;
    }
    if (edition.covers_print && !has_rgb_intent(file)) {
        return "the patches over scanned text are in RGB, for which the file has no output intent";
    }
    if (file.isEncrypted()) {
        return "the file is encrypted";
    }
    return has_oversized_page(file) ? "a page is larger than that standard allows" : "";
}

void remove_identification(Xmp& xmp, const char* schema) {
    for (const char* name : {"part", "conformance", "amd", "corr", "rev"}) {
        xmp.remove({schema, name});
    }
}

void judge_archiving(QPDF& file, const Edition& edition, Xmp& xmp, Claims& withdrawn) {
    constexpr const char* schema = "http://www.aiim.org/pdfa/ns/id/";
    const std::string part = xmp.text({schema, "part"});
    if (part.empty()) {
        return;
    }
    const std::string name = "PDF/A-" + part.substr(0, 1);
    if (const std::string reason = against_archiving(file, edition, part); !reason.empty()) {
        remove_identification(xmp, schema);
        withdrawn.push_back({name, reason});
    } else if (edition.lost_tags && xmp.text({schema, "conformance"}) == "A") {
        xmp.set({schema, "conformance"}, "B");
        withdrawn.push_back({name + "a", lost_tags + ("; it now claims " + name + "b")});
    }
}

void judge_accessibility(const Edition& edition, Xmp& xmp, Claims& withdrawn) {
    constexpr const char* schema = "http://www.aiim.org/pdfua/ns/id/";
    const std::string part = xmp.text({schema, "part"});
    if (part.empty() || (part == "1" && !edition.lost_tags && !edition.lacks_glyphs)) {
        return;
    }
    remove_identification(xmp, schema);
    const char* damage = edition.lost_tags ? lost_tags : lacks_glyphs;
    withdrawn.push_back({"PDF/UA-" + part.substr(0, 1), part == "1" ? damage : not_supported});
}

void withdraw_others(QPDF& file, Xmp& xmp, Claims& withdrawn) {
    struct Sign {
        const char* standard;
        const char* schema;
        const char* name;
    };
    constexpr const char* custom_info = "http://ns.adobe.com/pdfx/1.3/";
    constexpr const char* print = "http://www.npes.org/pdfx/ns/id/";
    Object info = entry(file.getTrailer(), "/Info");
    for (const auto& [standard, schema, name] :
         {Sign{"PDF/X", print, "GTS_PDFXVersion"}, Sign{"PDF/X", print, "GTS_PDFXConformance"},
          Sign{"PDF/X", custom_info, "GTS_PDFXVersion"}, Sign{"PDF/X", custom_info, "GTS_PDFXConformance"},
          Sign{"PDF/VT", "http://www.npes.org/pdfvt/ns/id/", "GTS_PDFVTVersion"},
          Sign{"PDF/E", "http://www.aiim.org/pdfe/ns/id/", "ISO_PDFEVersion"},
          Sign{"the profiles in its PDF Declarations", "http://pdfa.org/declarations/", "declarations"}}) {
        const std::string key = std::string("/") + name;
        const bool is_in_info = !entry(info, key).isNull();
        const bool is_claimed = is_in_info || !xmp.text({schema, name}).empty() || !xmp.items({schema, name}).empty();
        if (is_claimed && (withdrawn.empty() || withdrawn.back().standard != standard)) {
            withdrawn.push_back({standard, not_supported});
        }
        if (is_in_info) {
            info.removeKey(key);
        }
        xmp.remove({schema, name});
    }
}

}  // namespace

Claims withdraw_standards(QPDF& file, const Edition& edition, Xmp& xmp) {
    Claims withdrawn;
    judge_archiving(file, edition, xmp, withdrawn);
    judge_accessibility(edition, xmp, withdrawn);
    withdraw_others(file, xmp, withdrawn);
    return withdrawn;
}

}  // namespace pdftx::pdf

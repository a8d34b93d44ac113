#include "scan/language_packs.hpp"

#include <algorithm>
#include <array>

#include <unicode/locid.h>

namespace pdftx::scan {
namespace {

/// Those of Debian 12 that a language tag can lead to.
constexpr std::array packaged = {
    "afr", "amh", "ara",     "asm",     "aze",      "aze_cyrl", "bel", "ben", "bod",      "bos", "bre", "bul", "cat",
    "ceb", "ces", "chi_sim", "chi_tra", "chr",      "cos",      "cym", "dan", "deu",      "div", "dzo", "ell", "eng",
    "enm", "epo", "est",     "eus",     "fao",      "fas",      "fil", "fin", "fra",      "frk", "frm", "fry", "gla",
    "gle", "glg", "grc",     "guj",     "hat",      "heb",      "hin", "hrv", "hun",      "hye", "iku", "ind", "isl",
    "ita", "jav", "jpn",     "kan",     "kat",      "kaz",      "khm", "kir", "kmr",      "kor", "lao", "lat", "lav",
    "lit", "ltz", "mal",     "mar",     "mkd",      "mlt",      "mon", "mri", "msa",      "mya", "nep", "nld", "nor",
    "oci", "ori", "pan",     "pol",     "por",      "pus",      "que", "ron", "rus",      "san", "sin", "slk", "slv",
    "snd", "spa", "sqi",     "srp",     "srp_latn", "sun",      "swa", "swe", "syr",      "tam", "tat", "tel", "tgk",
    "tha", "tir", "ton",     "tur",     "uig",      "ukr",      "urd", "uzb", "uzb_cyrl", "vie", "yid", "yor"};

}  // namespace

std::string pack_name(const std::string& language) {
    if (language.starts_with("zh")) {
        return language == "zh-Hant" ? "chi_tra" : "chi_sim";
    }
    if (language.starts_with("sr-Latn")) {
        return "srp_latn";
    }
    const std::string code = icu::Locale(language.c_str()).getISO3Language();
    if (code == "kur") {
        return "kmr";
    }
    if ((code == "aze" || code == "uzb") && language.find("-Cyrl") != std::string::npos) {
        return code + "_cyrl";
    }
    return code == "nob" || code == "nno" ? "nor" : code;
}

std::optional<std::string> package_with(std::string pack) {
    if (std::ranges::find(packaged, pack) == packaged.end()) {
        return std::nullopt;
    }
    std::ranges::replace(pack, '_', '-');
    return "tesseract-ocr-" + pack;
}

}  // namespace pdftx::scan

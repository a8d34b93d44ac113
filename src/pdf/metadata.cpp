#include "pdf/metadata.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "pdf/strings.hpp"
#include "pdf/xmp.hpp"

namespace pdftx::pdf {
namespace {

constexpr const char* dublin_core = "http://purl.org/dc/elements/1.1/";
constexpr std::array descriptions = {Description::title, Description::subject, Description::keywords};

const char* key_of(Description which) {
    return std::array{"/Title", "/Subject", "/Keywords"}.at(static_cast<std::size_t>(which));
}

Xmp::Property property_of(Description which) {
    if (which == Description::keywords) {
        return {"http://ns.adobe.com/pdf/1.3/", "Keywords"};
    }
    return {dublin_core, which == Description::title ? "title" : "description"};
}

std::string in_info(QPDF& file, Description which) {
    return string_of(entry(entry(file.getTrailer(), "/Info"), key_of(which)));
}

/// Such a file encrypts its Info dictionary but not its packet, so nothing may pass from the first to the second.
bool exposes_packet(QPDF& file) {
    Object encrypts = entry(entry(file.getTrailer(), "/Encrypt"), "/EncryptMetadata");
    return encrypts.isBool() && !encrypts.getBoolValue();
}

std::vector<std::string> split_keywords(const std::string& keywords) {
    std::vector<std::string> words;
    std::u32string word;
    for (const char32_t character : to_utf32(keywords + ",")) {
        if (!is_one_of(character, U",;，；、،")) {
            word.append(word.empty() && character == U' ' ? 0 : 1, character);
        } else if (!word.empty()) {
            words.push_back(to_utf8(std::exchange(word, {})));
        }
    }
    return words;
}

void put(Xmp& xmp, Description which, const std::string& text) {
    if (which != Description::keywords) {
        xmp.set_default(property_of(which), text);
        return;
    }
    // Most producers repeat the keywords here, but some give a classification.
    const Xmp::Property subjects{dublin_core, "subject"};
    const std::string old = xmp.text(property_of(which));
    if (const auto listed = xmp.items(subjects);
        !listed.empty() && (listed == split_keywords(old) || listed == std::vector{old})) {
        xmp.set_bag(subjects, split_keywords(text));
    }
    xmp.set(property_of(which), text);
}

}  // namespace

std::array<std::string, 3> read_descriptions(QPDF& file) {
    std::array<std::string, 3> texts;
    std::ranges::transform(descriptions, texts.begin(), [&file](Description which) { return in_info(file, which); });
    if (const std::string packet = read_packet(file); !packet.empty()) {
        const Xmp xmp(packet);
        for (const Description which : descriptions) {
            std::string& text = texts.at(static_cast<std::size_t>(which));
            const std::string own = xmp.text(property_of(which));
            if (text.empty() || (!own.empty() && exposes_packet(file))) {
                text = own;
            }
        }
    }
    return texts;
}

void set_description(QPDF& file, Description which, const std::string& text) {
    Object trailer = file.getTrailer();
    if (!entry(trailer, "/Info").isDictionary()) {
        trailer.replaceKey("/Info", file.makeIndirectObject(Object::newDictionary()));
    }
    entry(trailer, "/Info").replaceKey(key_of(which), Object::newUnicodeString(text));
    if (const std::string packet = read_packet(file); !packet.empty()) {
        if (Xmp xmp(packet); !xmp.text(property_of(which)).empty()) {
            put(xmp, which, text);
            write_packet(file, xmp);
        }
    }
}

std::string read_packet(QPDF& file) {
    try {
        return data_of(entry(file.getRoot(), "/Metadata"));
    } catch (const FileError&) {
        return {};
    }
}

void write_packet(QPDF& file, const Xmp& xmp) {
    Object stream = Object::newStream(&file, xmp.packet());
    stream.replaceDict(Object::parse("<< /Type /Metadata /Subtype /XML >>"));
    file.getRoot().replaceKey("/Metadata", stream);
}

void describe_edition(QPDF& file, const Edition& edition, Xmp& xmp) {
    for (const Description which : descriptions) {
        const std::string text = in_info(file, which);
        if (!text.empty() && xmp.text(property_of(which)).empty() && !exposes_packet(file)) {
            put(xmp, which, text);
        }
    }
    const std::string& source = edition.source_language;
    std::vector languages{edition.language};
    if (edition.is_bilingual && !source.empty()) {
        languages.push_back(source);
    }
    xmp.set_bag({dublin_core, "language"}, languages);
    xmp.add_to_history("translated", "machine translation" + (source.empty() ? "" : " from " + source) + " to " +
                                         edition.language + (edition.service.empty() ? "" : " by " + edition.service));
}

}  // namespace pdftx::pdf

// The input is a glossary file, and also the paragraph in which its terms are looked for.
#include <array>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "support/temp_folder.hpp"
#include "target.hpp"
#include "text/glossary.hpp"

using namespace pdftx;
using test::require;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    static const test::TempFolder folder;
    static const std::array targets{text::Language::parse("zh"), text::Language::parse("pt-PT")};
    const text::Glossaries glossaries(
        text::read_glossary(folder.write("glossary.csv", test::as_text(data, size)), targets));

    const std::string words = to_utf8(to_utf32(test::as_text(data, size)));
    for (const text::Language& target : targets) {
        std::size_t end = 0;
        for (const auto& [term, place] : glossaries.of(target).find({{{.text = words}}})) {
            require(end <= place.begin && place.begin < place.end && place.end <= words.size(),
                    "matches follow each other within the text");
            require(!place.text.empty(), "a term is never replaced by nothing");
            end = place.end;
        }
    }
    return 0;
} catch (const UsageError&) {
    return 0;
}

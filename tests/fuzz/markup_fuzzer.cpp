// The input is a translation in any of our markups, and also a source that may look like one.
#include "services/apertium/stream.hpp"
#include "services/markers.hpp"
#include "services/openai/prompt.hpp"
#include "services/tags.hpp"
#include "target.hpp"
#include "text/markup.hpp"

using namespace pdftx;
using namespace pdftx::services;
using test::require;

namespace {

/// The text in three styles by turns, with a placeholder for each `|`. Control characters cannot occur in a source.
text::Segment source_from(std::string_view input) {
    text::Segment source;
    int style = 0;
    int placeholders = 0;
    for (const char& byte : input) {
        if (byte == '|') {
            source.append_placeholder(++placeholders);
        } else if (static_cast<unsigned char>(byte) < ' ') {
            style = (style + 1) % 3;
        } else {
            source.append_text({&byte, 1}, style);
        }
    }
    return source;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input = test::as_text(data, size);
    static const text::Segment sent = source_from("a {1} \n<i>~\n|");
    for (const auto& read : {text::from_markup(input), read_markers(input, sent), read_tags(input),
                             openai::read_paragraph(input, sent), apertium::read_stream(input, sent)}) {
        require(!read || text::from_markup(text::to_markup(*read)) == read, "whatever is read can be cached");
    }

    const text::Segment source = source_from(input);
    require(text::from_markup(text::to_markup(source)) == source, "the neutral markup round-trips");
    require(read_markers(write_markers(source), source) == source, "markers round-trip");
    require(read_tags(write_xml(source)) == source, "XML round-trips");
    require(read_tags(write_html(source)) == source, "HTML round-trips");
    require(openai::read_paragraph(openai::write_paragraph(source), source) == source, "a model's markup round-trips");
    return 0;
}

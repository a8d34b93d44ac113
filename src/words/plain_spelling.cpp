#include "words/plain_spelling.hpp"

#include <algorithm>

#include "text/edit.hpp"
#include "words/plain/alignment.hpp"
#include "words/plain/quotes.hpp"
#include "words/plain/styles.hpp"

namespace pdftx::words {

PlainSpelling::PlainSpelling(const text::Segment& source, bool keeps_placeholders, int variant)
    : body_(plain::text_of(source)) {
    if (!keeps_placeholders) {
        margins_ = plain::take_margins(body_);
        labels_.emplace(body_, variant == 0 ? plain::Labels::Form::letter : plain::Labels::Form::brackets);
    }
    // The quotes may be what spoilt the first reply.
    if (variant == 0) {
        body_ = plain::with_quotes(body_);
    }
    segment_ = text::without_styles(plain::segment_of(labels_ ? labels_->write(body_) : body_));
}

const text::Segment& PlainSpelling::segment() const {
    return segment_;
}

std::optional<PlainSpelling::Reading> PlainSpelling::read(const text::Segment& reply) const {
    plain::Text text = plain::text_of(text::without_styles(reply));
    if (labels_) {
        text = labels_->read(text);
    }
    if (text::placeholders_of(plain::segment_of(text)) != text::placeholders_of(plain::segment_of(body_))) {
        return std::nullopt;
    }
    Reading reading;
    if (std::ranges::any_of(body_, [](const plain::Character& one) { return one.style != 0 || one.footnote != 0; })) {
        const plain::Alignment alignment(body_, text);
        const plain::FoundQuotes quotes = plain::find_quotes(alignment);
        reading.lacks_styles = !plain::place_styles(body_, alignment, quotes, text);
        plain::mark_as_added(quotes, alignment, text);
        text = plain::with_footnotes(text, body_, alignment);
        std::erase_if(text, [](const plain::Character& one) { return one.is_added; });
    }
    reading.translation = plain::segment_of(plain::with_margins(text, margins_));
    return reading;
}

}  // namespace pdftx::words

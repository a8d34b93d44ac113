#include "pdf/labels.hpp"

#include "pdf/navigation.hpp"

namespace pdftx::pdf {

struct Labels::State {
    void add(Label::Kind kind, const TextEntry& place) {
        Object text = entry(place.owner, place.key);
        labels.push_back({kind, text.isString() ? text.getUTF8Value() : "", place.page});
        places.push_back(place);
    }

    std::vector<Label> labels;
    std::vector<TextEntry> places;
};

Labels::Labels(QPDF& file, Tables& /*tables*/, const std::vector<TextEntry>& of_tags)
    : state_(std::make_unique<State>()) {
    state_->add(Label::Kind::title, {entry(file.getTrailer(), "/Info"), "/Title"});
    for (const Object& bookmark : find_bookmarks(file.getRoot())) {
        state_->add(Label::Kind::bookmark, {bookmark, "/Title"});
    }
    for (const TextEntry& place : of_tags) {
        state_->add(Label::Kind::tag, place);
    }
}

Labels::~Labels() = default;

const std::vector<Label>& Labels::all() const {
    return state_->labels;
}

void Labels::set(std::size_t index, const std::string& text) {
    TextEntry& place = state_->places.at(index);
    place.owner.replaceKey(place.key, Object::newUnicodeString(text));
}

}  // namespace pdftx::pdf

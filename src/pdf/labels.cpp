#include "pdf/labels.hpp"

#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "pdf/annotations.hpp"
#include "pdf/captioned.hpp"
#include "pdf/fields.hpp"
#include "pdf/metadata.hpp"
#include "pdf/navigation.hpp"
#include "pdf/strings.hpp"

namespace pdftx::pdf {

using Kind = Label::Kind;

struct Labels::State {
    struct Place {
        Object owner;
        std::string key;
        int item = 0;  ///< Of a choice, whose owner is its list.
    };

    State(QPDF& source, Tables& shared) : file(source), tables(shared), pages(source.getAllPages()) {}

    void add(Kind kind, const TextEntry& place) {
        if (std::string text = string_of(entry(place.owner, place.key)); !text.empty()) {
            labels.push_back({kind, std::move(text), place.page});
            places.push_back({place.owner, place.key});
        }
    }

    /// The widgets of a field share its entries.
    bool is_new(const Object& holder, const std::string& key, int page) {
        return !holder.isIndirect() || seen.emplace(page, holder.getObjGen(), key).second;
    }

    void add_widget(const Object& widget, int page) {
        if (const Object field = holder_of(widget, "/TU"); is_new(field, "/TU", page)) {
            add(Kind::tooltip, {field, "/TU", page});
        }
        add(Kind::tooltip, {widget, "/Contents", page});
        const FieldKind kind = kind_of_field(widget);
        if (kind == FieldKind::push_button) {
            for (const char* key : {"/CA", "/RC", "/AC"}) {
                if (std::string text = string_of(entry(entry(widget, "/MK"), key)); !text.empty()) {
                    labels.push_back({Kind::button, std::move(text), page});
                    places.push_back({widget, key});
                }
            }
        } else if (const Object field = holder_of(widget, "/Opt");
                   kind != FieldKind::other && is_new(field, "/Opt", page)) {
            const Object options = entry(field, "/Opt");
            for (int item = 0; const Object& option : items(options)) {
                labels.push_back({Kind::choice, shown_text(option), page});
                places.push_back({options, "", item++});
            }
        }
    }

    void add_annotation(const Object& annotation, int page) {
        const std::string subtype = name_of(entry(annotation, "/Subtype"));
        if (subtype == "/Widget") {
            add_widget(annotation, page);
        } else if (subtype == "/Link") {
            add(Kind::link, {annotation, "/Contents", page});
        } else {
            add(Kind::comment, {annotation, "/Contents", page});
            add(Kind::comment, {annotation, "/Subj", page});
        }
        if (Captioned::suits(annotation)) {
            captioned.emplace_back(annotation, page);
        }
    }

    /// The edit of its page may have replaced a link by copies.
    std::vector<Object> take_links(const Label& label) {
        const auto [found, is_first] = links.try_emplace(label.page);
        if (is_first) {
            for (const Object& link : items(entry(pages.at(label.page), "/Annots"))) {
                if (name_of(entry(link, "/Subtype")) == "/Link") {
                    found->second[string_of(entry(link, "/Contents"))].push_back(link);
                }
            }
        }
        return std::exchange(found->second[label.text], {});
    }

    QPDF& file;
    Tables& tables;
    std::vector<Object> pages;
    std::vector<Label> labels;
    std::vector<Place> places;  ///< One for each label.
    std::vector<Captioned> captioned;
    std::set<std::tuple<int, QPDFObjGen, std::string>> seen;
    std::map<int, std::map<std::string, std::vector<Object>>> links;  ///< By page and description.
};

Labels::Labels(QPDF& file, Tables& tables, const std::vector<TextEntry>& of_tags)
    : state_(std::make_unique<State>(file, tables)) {
    const auto [title, subject, keywords] = read_descriptions(file);
    state_->labels = {{Kind::title, title}, {Kind::subject, subject}, {Kind::keywords, keywords}};
    state_->places.resize(state_->labels.size());
    for (const Object& bookmark : find_bookmarks(file.getRoot())) {
        state_->add(Kind::bookmark, {bookmark, "/Title"});
    }
    for (const Object& layer : items(entry(entry(file.getRoot(), "/OCProperties"), "/OCGs"))) {
        state_->add(Kind::layer, {layer, "/Name"});
    }
    for (int page = 0; page < std::ssize(state_->pages); ++page) {
        for (const Object& annotation : items(entry(state_->pages[page], "/Annots"))) {
            state_->add_annotation(annotation, page);
        }
    }
    for (const TextEntry& place : of_tags) {
        state_->add(Kind::tag, place);
    }
}

Labels::~Labels() = default;

const std::vector<Label>& Labels::all() const {
    return state_->labels;
}

void Labels::set(std::size_t index, const std::string& text) {
    const Label& label = state_->labels.at(index);
    auto& [owner, key, item] = state_->places.at(index);
    const Object value = Object::newUnicodeString(text);
    switch (label.kind) {
        case Kind::title:
        case Kind::subject:
        case Kind::keywords:
            set_description(state_->file, static_cast<Description>(index), text);
            break;
        case Kind::choice:
            owner.setArrayItem(item, Object::newArray(std::vector{export_value(owner.getArrayItem(item)), value}));
            break;
        case Kind::button: {
            Object look = copy_of(entry(owner, "/MK"));
            look.replaceKey(key, value);
            change_entry(owner, "/MK", look);
            break;
        }
        case Kind::comment:
            change_entry(owner, key, value);
            if (key == "/Contents") {
                change_entry(owner, "/RC", Object::newNull());  // The same with styles, which viewers prefer.
            }
            break;
        case Kind::link:
            for (const Object& link : state_->take_links(label)) {
                change_entry(link, key, value);
            }
            break;
        default:
            owner.replaceKey(key, value);
    }
}

void Labels::redraw(const std::function<void(const Caption&, Drawing&)>& draw) {
    for (const Captioned& annotation : state_->captioned) {
        annotation.redraw(state_->file, state_->tables, draw);
    }
}

}  // namespace pdftx::pdf

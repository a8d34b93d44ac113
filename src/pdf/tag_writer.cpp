#include "pdf/tag_writer.hpp"

#include "pdf/strings.hpp"

namespace pdftx::pdf {
namespace {

using ElementId = TagTree::ElementId;
using Kid = TagTree::Kid;

/// What leads from content and from names back to the elements.
class Indexes {
public:
    /// False if the other side has it already: an unchanged form is shown on both.
    bool add_content(const Object& holder, int content_id, const Object& element) {
        auto& [owner, elements] = holders_.try_emplace(holder.getObjGen(), holder, std::vector<Object>()).first->second;
        if (content_id == TagTree::Stretch::whole_object) {
            add_object(Object(holder).getDict(), element);
            return true;
        }
        elements.resize(std::max<std::size_t>(elements.size(), content_id + 1), Object::newNull());
        const bool is_free = elements[content_id].isNull();
        elements[content_id] = is_free ? element : elements[content_id];
        return is_free;
    }

    void add_object(Object dictionary, const Object& element) {
        dictionary.replaceKey("/StructParent", key_for(element));
    }

    void add_name(Object element) {
        if (Object name = element.getKey("/ID"); name.isString()) {
            named_.emplace(name.getStringValue(), element);
        }
    }

    void write(QPDF& file, Object root) {
        for (auto& [identity, holder] : holders_) {
            if (auto& [owner, elements] = holder; !elements.empty()) {
                (owner.isStream() ? owner.getDict() : owner)
                    .replaceKey("/StructParents", key_for(Object::newArray(elements)));
            }
        }
        const auto tree_of = [&file](const char* key, const std::vector<Object>& pairs) {
            return file.makeIndirectObject(Object::newDictionary({{key, Object::newArray(pairs)}}));
        };
        root.replaceKey("/ParentTree", tree_of("/Nums", parents_));
        root.replaceKey("/ParentTreeNextKey", Object::newInteger(std::ssize(parents_) / 2));
        std::vector<Object> names;
        for (const auto& [name, element] : named_) {
            names.insert(names.end(), {Object::newString(name), element});
        }
        root.replaceKey("/IDTree", names.empty() ? Object::newNull() : tree_of("/Names", names));
    }

private:
    Object key_for(const Object& parent) {
        Object key = Object::newInteger(std::ssize(parents_) / 2);
        parents_.insert(parents_.end(), {key, parent});
        return key;
    }

    std::map<QPDFObjGen, std::pair<Object, std::vector<Object>>> holders_;
    std::vector<Object> parents_;
    std::map<std::string, Object> named_;
};

class SideWriter {
public:
    SideWriter(QPDF& file, const TaggedSide& side, Indexes& indexes)
        : file_(file), side_(side), tree_(*side.tree), indexes_(indexes) {
        gather_annotations();
        place_additions();
        states_.resize(tree_.elements.size());
        weigh(TagTree::root);
    }

    /// The kids of the root.
    std::vector<Object> write(const Object& root, const std::string& file_language,
                              const std::string& source_language) {
        std::vector<Object> kids;
        for (const Kid kid : tree_.elements[TagTree::root].kids) {
            if (kid.kind == Kid::Kind::element && states_[kid.number].has_content) {
                kids.push_back(write_element(kid.number, root, {file_language, side_.language, source_language}));
            }
        }
        // A bookmark may still lead to one that is gone, and would bring its old text along.
        for (ElementId number = 1; number < states_.size(); ++number) {
            if (const Object& dictionary = tree_.elements[number].dictionary;
                !states_[number].is_written && dictionary.isIndirect()) {
                file_.replaceObject(dictionary.getObjGen(), Object::newNull());
            }
        }
        return kids;
    }

private:
    struct State {
        bool has_content = false;
        bool is_left_out = false;  ///< It stood on a page that is not shown.
        bool is_written = false;
    };

    struct Languages {
        std::string inherited;
        std::string usual;   ///< For an element whose content has none.
        std::string source;  ///< As the source had it here.
    };

    /// The element being written, and its kids so far.
    struct Draft {
        Object dictionary;
        Object page = Object::newNull();
        std::vector<Object> kids;
    };

    void gather_annotations() {
        const std::size_t known = tree_.annotations.size();
        annotations_.resize(known);
        for (int page = 0; page < std::ssize(side_.pages); ++page) {
            for (Object annotation : side_.pages[page] ? side_.pages[page]->annotations : std::vector<Object>()) {
                const std::string kind = name_of(entry(annotation, "/Subtype"));
                const double place = number_of(entry(annotation, TagTree::place_key), -1);
                if (place >= 0 && place < static_cast<double>(known)) {
                    annotations_[static_cast<std::size_t>(place)].emplace_back(annotation, page);
                } else if (!tree_.is_the_sources() && !kind.empty() && kind != "/Popup") {
                    const char* role = kind == "/Link" ? "/Link" : (kind == "/Widget" ? "/Form" : "/Annot");
                    tree_.add_annotation(tree_.add_element(role, TagTree::root, page), annotation);
                    annotations_.push_back({{annotation, page}});
                } else if (annotation.isDictionary()) {
                    annotation.removeKey("/StructParent");
                }
            }
        }
    }

    void place_additions() {
        std::vector<ElementId> additions = std::move(tree_.additions);
        std::ranges::stable_sort(additions, {}, [this](ElementId number) { return tree_.elements[number].page; });
        const std::vector<Kid> tops = tree_.elements[TagTree::root].kids;
        ElementId top = tops.size() == 1 && tops[0].kind == Kid::Kind::element ? tops[0].number : TagTree::root;
        if (tops.empty()) {
            top = tree_.add_element("/Document", TagTree::root, -1);
            tree_.elements[TagTree::root].kids.push_back({Kid::Kind::element, top});
        }
        for (const ElementId number : additions) {
            tree_.elements[top].kids.push_back({Kid::Kind::element, number});
        }
    }

    [[nodiscard]] bool is_shown(PieceId piece) const {
        return std::ranges::any_of(tree_.pieces[piece].stretches, [this](const TagTree::Stretch& stretch) {
            return side_.pages[stretch.page].has_value();
        });
    }

    void weigh(ElementId number) {
        const TagTree::Element& element = tree_.elements[number];
        State& state = states_[number];
        state.is_left_out = element.page >= 0 && !side_.pages[element.page];
        for (const Kid kid : element.kids) {
            if (kid.kind == Kid::Kind::element) {
                weigh(kid.number);
                state.has_content |= states_[kid.number].has_content;
                state.is_left_out |= states_[kid.number].is_left_out;
            } else {
                const bool is_piece = kid.kind == Kid::Kind::piece;
                state.has_content |= is_piece ? is_shown(kid.number) : !annotations_[kid.number].empty();
                state.is_left_out |= !is_piece && annotations_[kid.number].empty();
            }
        }
    }

    /// An empty cell keeps the columns in line, and the source's other empty blocks are its own affair.
    [[nodiscard]] bool is_kept(ElementId number) const {
        const TagTree::Element& element = tree_.elements[number];
        const bool is_spent = is_role_in(element.role, mere_spans) && entry(element.dictionary, "/E").isNull() &&
                              entry(element.dictionary, "/Alt").isNull();
        return states_[number].has_content || is_role_in(element.role, "/TD /TH") ||
               (!states_[number].is_left_out && !Object(element.dictionary).isNull() && !is_spent);
    }

    [[nodiscard]] std::string language_of(const TagTree::Element& element, const Languages& languages) const {
        const auto has = [&](TagTree::Language language) {
            return std::ranges::any_of(element.kids, [&](Kid kid) {
                return kid.kind == Kid::Kind::piece && tree_.pieces[kid.number].language == language &&
                       is_shown(kid.number);
            });
        };
        if (has(TagTree::Language::target) || TagTree::description_of(element.dictionary) != element.description) {
            return side_.language;
        }
        const bool is_quoted = entry(element.dictionary, "/Lang").isString() && has(TagTree::Language::none);
        return has(TagTree::Language::source) || !element.description.empty() || is_quoted ? languages.source
                                                                                           : languages.usual;
    }

    Draft open(Object dictionary, const std::string& type, const Object& parent, const std::string& language) {
        if (dictionary.isNull()) {
            dictionary = Object::newDictionary({{"/S", Object::newName(type)}});
        }
        dictionary = dictionary.isIndirect() ? dictionary : file_.makeIndirectObject(dictionary);
        dictionary.replaceKey("/P", parent);
        dictionary.replaceKey("/Lang", language.empty() ? Object::newNull() : Object::newString(language));
        return {dictionary};
    }

    static Object close(Draft& draft) {
        draft.dictionary.replaceKey("/Pg", draft.page);
        draft.dictionary.replaceKey("/K", draft.kids.size() == 1 ? draft.kids[0] : Object::newArray(draft.kids));
        return draft.dictionary;
    }

    Object write_element(ElementId number, const Object& parent, Languages languages) {
        const TagTree::Element& element = tree_.elements[number];
        states_[number].is_written = true;
        if (std::string stated = string_of(entry(element.dictionary, "/Lang")); !stated.empty()) {
            languages.source = std::move(stated);
        }
        const std::string language = language_of(element, languages);
        Draft draft = open(element.dictionary, element.type, parent, language == languages.inherited ? "" : language);
        languages.inherited = language.empty() ? languages.inherited : language;
        if (element.columns > 1 || (element.role == "/TH" && Object(element.dictionary).isNull())) {
            draft.dictionary.replaceKey("/A", Object::parse("<< /O /Table /ColSpan " + std::to_string(element.columns) +
                                                            (element.role == "/TH" ? " /Scope /Column >>" : " >>")));
        }
        indexes_.add_name(draft.dictionary);
        for (const Kid kid : element.kids) {
            if (kid.kind == Kid::Kind::annotation) {
                write_annotations(kid.number, draft);
            } else if (kid.kind == Kid::Kind::piece && is_shown(kid.number)) {
                write_piece(tree_.pieces[kid.number], languages, draft);
            } else if (kid.kind == Kid::Kind::element && is_kept(kid.number)) {
                draft.kids.push_back(write_element(kid.number, draft.dictionary, languages));
            }
        }
        return close(draft);
    }

    void write_piece(const TagTree::Piece& piece, const Languages& languages, Draft& draft) {
        if (piece.language == TagTree::Language::source && !languages.source.empty() &&
            languages.source != languages.inherited) {
            Draft span = open(Object::newNull(), "/Span", draft.dictionary, languages.source);
            write_piece(piece, {}, span);
            draft.kids.push_back(close(span));
            return;
        }
        for (auto [page, form, content_id] : piece.stretches) {
            const std::optional<ShownPage>& shown = side_.pages[page];
            Object holder = !shown || form.isStream() ? form : shown->holder;
            if (!shown || !indexes_.add_content(holder, content_id, draft.dictionary)) {
                continue;
            }
            draft.page = draft.page.isNull() ? shown->page : draft.page;
            if (content_id == TagTree::Stretch::whole_object) {
                draft.kids.push_back(reference("/OBJR", shown->page, "/Obj", holder));
            } else if (holder.getObjGen() == draft.page.getObjGen()) {
                draft.kids.push_back(Object::newInteger(content_id));
            } else {
                draft.kids.push_back(reference("/MCR", shown->page, "/MCID", Object::newInteger(content_id)));
                draft.kids.back().replaceKey("/Stm", holder.isStream() ? holder : Object::newNull());
            }
        }
    }

    void write_annotations(std::size_t place, Draft& draft) {
        for (auto& [annotation, page] : annotations_[place]) {
            Object shown = side_.pages[page]->page;
            const Object own = annotation.isIndirect() ? annotation : file_.makeIndirectObject(annotation);
            indexes_.add_object(own, draft.dictionary);
            shown.replaceKey("/Tabs", tree_.is_the_sources() ? Object::newName("/S") : shown.getKey("/Tabs"));
            draft.kids.push_back(reference("/OBJR", shown, "/Obj", own));
        }
    }

    static Object reference(const char* type, const Object& page, const char* key, const Object& value) {
        return Object::newDictionary({{"/Type", Object::newName(type)}, {"/Pg", page}, {key, value}});
    }

    QPDF& file_;
    const TaggedSide& side_;
    TagTree& tree_;
    Indexes& indexes_;
    std::vector<std::vector<std::pair<Object, int>>> annotations_;  ///< By their place, with their pages.
    std::vector<State> states_;
};

void remove_place_keys(const TaggedSide& side) {
    for (auto& [annotation, element] : side.tree->annotations) {
        annotation.removeKey(TagTree::place_key);
    }
    for (const std::optional<ShownPage>& shown : side.pages) {
        for (Object annotation : shown ? shown->annotations : std::vector<Object>()) {
            if (annotation.isDictionary()) {
                annotation.removeKey(TagTree::place_key);
            }
        }
    }
}

}  // namespace

void write_tags(QPDF& file, std::span<const TaggedSide> sides, const std::string& source_language) {
    for (Object page : file.getAllPages()) {
        page.removeKey("/StructParents");
    }
    Object root = file.makeIndirectObject(copy_of(sides.front().tree->elements[TagTree::root].dictionary));
    Indexes indexes;
    // Readers expect one element at the top.
    Object top = root;
    if (sides.size() > 1) {
        top = file.makeIndirectObject(Object::newDictionary({{"/S", Object::newName("/Document")}, {"/P", root}}));
        root.replaceKey("/K", top);
    }
    std::vector<Object> kids;
    for (const TaggedSide& side : sides) {
        std::ranges::copy(SideWriter(file, side, indexes).write(top, sides.front().language, source_language),
                          std::back_inserter(kids));
    }
    std::ranges::for_each(sides, remove_place_keys);
    root.replaceKey("/Type", Object::newName("/StructTreeRoot"));
    top.replaceKey("/K", Object::newArray(kids));
    indexes.write(file, root);
    Object marks = copy_of(entry(file.getRoot(), "/MarkInfo"));
    marks.replaceKey("/Marked", Object::newBool(true));
    file.getRoot().replaceKey("/MarkInfo", marks);
    file.getRoot().replaceKey("/StructTreeRoot", root);
}

}  // namespace pdftx::pdf

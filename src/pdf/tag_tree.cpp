#include "pdf/tag_tree.hpp"

#include <set>

#include "pdf/strings.hpp"

namespace pdftx::pdf {
namespace {

constexpr int deepest_tree = 200;
constexpr double largest_content_id = 1'000'000;
constexpr int longest_role_chain = 8;

/// An element's attributes are one dictionary, or a list of them and their revision numbers.
std::vector<Object> attributes_of(const Object& element) {
    Object attributes = entry(element, "/A");
    return attributes.isDictionary() ? std::vector{attributes} : items(attributes);
}

}  // namespace

class TagTree::Reader {
public:
    Reader(TagTree& tree, const Object& root_dictionary, std::span<const Object> pages)
        : tree_(tree), pages_(pages), roles_(entry(root_dictionary, "/RoleMap")) {
        for (const Object& page : pages) {
            page_numbers_.emplace(page.getObjGen(), page_numbers_.size());
        }
        open_.insert(root_dictionary.getObjGen());
    }

    /// False if they are damaged.
    bool read_kids(ElementId parent, int depth) {
        Object kids = entry(tree_.elements[parent].dictionary, "/K");
        const std::vector<Object> list = kids.isArray() ? items(kids) : std::vector{kids};
        return depth < deepest_tree &&
               std::ranges::all_of(list, [&](const Object& kid) { return read_kid(parent, kid, depth); });
    }

private:
    bool read_kid(ElementId parent, Object kid, int depth) {
        if (!kid.isDictionary()) {
            return kid.isInteger() ? add_content(parent, tree_.elements[parent].page, Object::newNull(), kid)
                                   : kid.isNull();
        }
        const auto stated = page_numbers_.find(kid.getKey("/Pg").getObjGen());
        const int page = stated == page_numbers_.end() ? tree_.elements[parent].page : stated->second;
        if (kid.hasKey("/S")) {
            return read_element(parent, kid, page, depth);
        }
        if (kid.hasKey("/MCID")) {
            return add_content(parent, page, kid.getKey("/Stm"), kid.getKey("/MCID"));
        }
        Object object = kid.getKey("/Obj");
        if (object.isDictionary()) {
            tree_.add_annotation(parent, object);
        }
        return !object.isStream() || add_content(parent, page, object, Object::newInteger(Stretch::whole_object));
    }

    bool read_element(ElementId parent, const Object& dictionary, int page, int depth) {
        const QPDFObjGen identity = dictionary.getObjGen();
        if (dictionary.isIndirect() && (open_.contains(identity) || !seen_.insert(identity).second)) {
            return !open_.contains(identity);  // To list an element twice is careless, but no ring.
        }
        const std::string type = name_of(entry(dictionary, "/S"));
        const auto number = static_cast<ElementId>(tree_.elements.size());
        tree_.elements.push_back({dictionary, type, role_of(type), parent, page, 1, {}, description_of(dictionary)});
        tree_.elements[parent].kids.push_back({Kid::Kind::element, number});
        open_.insert(identity);
        const bool is_sound = !type.empty() && read_kids(number, depth + 1);
        open_.erase(identity);
        return is_sound;
    }

    bool add_content(ElementId parent, int page, Object form, const Object& number) {
        const double id = number_of(number, largest_content_id);
        if (id < Stretch::whole_object || id >= largest_content_id) {
            return false;
        }
        // Tools that take pages out of a file leave their tags behind.
        if (page < 0 || parent == root || (id < 0 && !form.isStream())) {
            return true;
        }
        const Stretch stretch{page, form.isStream() ? form : Object::newNull(), static_cast<int>(id)};
        const QPDFObjGen owner = (form.isStream() ? form : pages_[page]).getObjGen();
        if (tree_.sources_pieces_.emplace(std::pair(owner, stretch.content_id), tree_.pieces.size()).second) {
            tree_.elements[parent].kids.push_back({Kid::Kind::piece, tree_.add_piece(parent, Language::source)});
            tree_.pieces.back().stretches.push_back(stretch);
            tree_.elements[parent].page = page;
        }
        return true;
    }

    [[nodiscard]] std::string role_of(std::string type) const {
        for (int step = 0; step < longest_role_chain && !type.empty() && entry(roles_, type).isName(); ++step) {
            type = name_of(entry(roles_, type));
        }
        return type;
    }

    TagTree& tree_;
    std::span<const Object> pages_;
    Object roles_;
    std::map<QPDFObjGen, int> page_numbers_;
    std::set<QPDFObjGen> seen_;
    std::set<QPDFObjGen> open_;
};

TagTree::TagTree(const Object& catalog, std::span<const Object> pages) {
    clear();
    Object dictionary = entry(catalog, "/StructTreeRoot");
    if (dictionary.isNull()) {
        return;
    }
    elements[root].dictionary = dictionary;
    const bool is_sound = dictionary.isDictionary() && Reader(*this, dictionary, pages).read_kids(root, 0);
    is_the_sources_ = is_sound && !sources_pieces_.empty();
    was_damaged_ = !is_sound || (!is_the_sources_ && elements.size() > 2);
    if (!is_the_sources_) {
        clear();
    }
}

void TagTree::clear() {
    for (auto& [annotation, element] : annotations) {
        annotation.removeKey(place_key);
    }
    annotations.clear();
    sources_pieces_.clear();
    elements.assign(1, {});
    pieces.assign(decoration + 1, {.opening = "/Artifact BMC"});
}

PieceId TagTree::piece_of(const Object& owner, int content_id) const {
    const auto found = sources_pieces_.find({owner.getObjGen(), content_id});
    return found == sources_pieces_.end() ? unmarked : found->second;
}

PieceId TagTree::artifact(const std::string& opening) {
    const auto [found, is_new] = artifacts_.try_emplace(opening, pieces.size());
    if (is_new) {
        pieces.push_back({.opening = opening});
    }
    return found->second;
}

std::uint32_t TagTree::block_of(PieceId piece) const {
    constexpr std::string_view blocks = "/P /H /H1 /H2 /H3 /H4 /H5 /H6 /TD /TH /LBody /TOCI /Caption /LI";
    ElementId number = pieces[piece].element;
    while (number != root && !is_role_in(elements[number].role, blocks) && !is_role_in(elements[number].type, blocks)) {
        number = elements[number].parent;
    }
    return number;
}

std::vector<TextEntry> TagTree::texts() const {
    std::vector<int> pages(elements.size(), -1);
    for (std::size_t number = elements.size() - 1; number > root; --number) {
        pages[number] = elements[number].page >= 0 ? elements[number].page : pages[number];
        pages[elements[number].parent] = pages[number];
    }
    std::vector<TextEntry> found;
    for (std::size_t number = root + 1; number < elements.size(); ++number) {
        const auto add = [&](const Object& owner, const char* key) {
            if (entry(owner, key).isString()) {
                found.push_back({owner, key, pages[number]});
            }
        };
        for (const char* key : {"/Alt", "/ActualText", "/E", "/T"}) {
            add(elements[number].dictionary, key);
        }
        for (const Object& attributes : attributes_of(elements[number].dictionary)) {
            add(attributes, "/Summary");
            add(attributes, "/Desc");
        }
    }
    return found;
}

std::string TagTree::description_of(const Object& dictionary) {
    std::string all;
    for (const char* key : {"/Alt", "/ActualText", "/E"}) {
        all += string_of(entry(dictionary, key));
    }
    return all;
}

TagTree::ElementId TagTree::add_element(const std::string& role, ElementId parent, int page) {
    const auto number = static_cast<ElementId>(elements.size());
    elements.push_back({.type = role, .role = role, .parent = parent, .page = page});
    if (parent == root) {
        additions.push_back(number);
    } else {
        elements[parent].kids.push_back({Kid::Kind::element, number});
    }
    return number;
}

PieceId TagTree::add_piece(ElementId element, Language language) {
    pieces.push_back({element, language});
    return static_cast<PieceId>(pieces.size() - 1);
}

void TagTree::add_annotation(ElementId element, Object annotation) {
    const auto place = static_cast<std::uint32_t>(annotations.size());
    annotation.replaceKey(place_key, Object::newInteger(place));
    annotations.emplace_back(annotation, element);
    elements[element].kids.push_back({Kid::Kind::annotation, place});
}

TagTree::ElementId TagTree::element_of(const Object& annotation) const {
    const double place = number_of(entry(annotation, place_key), -1);
    const bool is_held = place >= 0 && place < static_cast<double>(annotations.size());
    return is_held ? annotations[static_cast<std::size_t>(place)].second : root;
}

void TagTree::forget_stretches(const Object& owner) {
    const QPDFObjGen identity = owner.getObjGen();
    for (auto known = sources_pieces_.lower_bound({identity, Stretch::whole_object});
         known != sources_pieces_.end() && known->first.first == identity; ++known) {
        Piece& piece = pieces[known->second];
        std::erase_if(piece.stretches, [&](const Stretch& stretch) {
            return stretch.form.getObjGen() == identity || !Object(owner).isStream();
        });
        piece.language = piece.stretches.empty() ? Language::none : piece.language;
    }
}

TagTree TagTree::twin() const {
    // Names of elements must be unique in the file, and cells refer to their headings by them.
    const auto renamed = [](Object name) {
        return name.isString() ? Object::newString(name.getStringValue() + ".source") : name;
    };
    TagTree copy = *this;
    for (Element& element : std::span(copy.elements).subspan(1)) {
        std::vector<Object> attributes = attributes_of(element.dictionary);
        for (Object& group : attributes) {
            group = group.isDictionary() ? copy_of(group) : group;
            if (std::vector<Object> headings = items(entry(group, "/Headers")); !headings.empty()) {
                std::ranges::transform(headings, headings.begin(), renamed);
                group.replaceKey("/Headers", Object::newArray(headings));
            }
        }
        element.dictionary = copy_of(element.dictionary);
        element.dictionary.replaceKey("/A", attributes.empty() ? Object::newNull() : Object::newArray(attributes));
        element.dictionary.replaceKey("/ID", renamed(element.dictionary.getKey("/ID")));
        element.dictionary.removeKey("/Ref");
    }
    return copy;
}

bool is_role_in(std::string_view role, std::string_view list) {
    for (std::size_t at = list.find(role); at != std::string_view::npos && !role.empty();
         at = list.find(role, at + 1)) {
        if (at + role.size() == list.size() || list[at + role.size()] == ' ') {
            return true;
        }
    }
    return false;
}

}  // namespace pdftx::pdf

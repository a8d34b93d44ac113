// A document's tags as plain values. They are read once, changed with each page, and written anew at the end, since
// edits renumber marked content and a bilingual file needs the tree twice.
#pragma once

#include <map>
#include <span>

#include "pdf/objects.hpp"
#include "pdf/page.hpp"

namespace pdftx::pdf {

class TagTree {
public:
    using ElementId = std::uint32_t;
    static constexpr ElementId root = 0;

    /// Names an annotation's place in the tree until that is written. Copies of the annotation inherit it.
    static constexpr const char* place_key = "/PlaceInTags";

    struct Kid {
        enum class Kind : char { element, piece, annotation };

        Kind kind = Kind::element;
        std::uint32_t number = 0;

        bool operator==(const Kid&) const = default;
    };

    struct Element {
        Object dictionary = Object::newNull();  ///< Null if it was not the source's.
        std::string type;                       ///< Such as "/Heading".
        std::string role;                       ///< The standard type that `type` stands for.
        ElementId parent = root;
        int page = -1;
        int columns = 1;
        std::vector<Kid> kids;
        std::string description;  ///< What `description_of` gave in the source.
    };

    /// One marked section of a stream.
    struct Stretch {
        static constexpr int whole_object = -1;

        int page = 0;
        Object form = Object::newNull();  ///< Null in the page's own content.
        int content_id = 0;
    };

    enum class Language : char { source, target, none };

    /// Content that is read in one go, or an artifact.
    struct Piece {
        ElementId element = root;  ///< The root for an artifact.
        Language language = Language::none;
        std::vector<Stretch> stretches;
        std::string opening;  ///< The operator that opens an artifact.
    };

    /// A damaged tree reads as none.
    TagTree(const Object& catalog, std::span<const Object> pages);

    [[nodiscard]] bool is_the_sources() const { return is_the_sources_; }
    [[nodiscard]] bool was_damaged() const { return was_damaged_; }

    /// `owner` is a page or an XObject.
    [[nodiscard]] PieceId piece_of(const Object& owner, int content_id) const;
    PieceId artifact(const std::string& opening);

    /// A number for the paragraph, heading or cell that holds the piece; 0 if none does.
    [[nodiscard]] std::uint32_t block_of(PieceId piece) const;

    /// Alternative texts, expansions, titles and summaries.
    [[nodiscard]] std::vector<TextEntry> texts() const;

    /// What a reader hears in place of the element's content.
    static std::string description_of(const Object& dictionary);

    /// Under the root, it takes its place by its page when the tree is written.
    ElementId add_element(const std::string& role, ElementId parent, int page);

    /// It is no kid of the element yet.
    PieceId add_piece(ElementId element, Language language);
    void add_annotation(ElementId element, Object annotation);

    /// The root if the tree does not hold it.
    [[nodiscard]] ElementId element_of(const Object& annotation) const;

    /// Before the stream of `owner` is marked anew.
    void forget_stretches(const Object& owner);

    /// A tree that later changes to this one's dictionaries do not reach.
    [[nodiscard]] TagTree twin() const;

    std::vector<Element> elements;
    std::vector<Piece> pieces;
    std::vector<std::pair<Object, ElementId>> annotations;
    std::vector<ElementId> additions;  ///< What was added under the root.

private:
    class Reader;
    void clear();

    std::map<std::pair<QPDFObjGen, int>, PieceId> sources_pieces_;
    std::map<std::string, PieceId> artifacts_;
    bool is_the_sources_ = false;
    bool was_damaged_ = false;
};

/// Whether a role is in a list such as "/TD /TH".
bool is_role_in(std::string_view role, std::string_view list);

/// Roles that only give a style or a language to words, and have no use without them.
constexpr std::string_view mere_spans = "/Span /NonStruct /Em /Strong";

}  // namespace pdftx::pdf

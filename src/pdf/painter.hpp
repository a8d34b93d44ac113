#pragma once

#include <map>

#include "pdf/interpreter.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

/// A stream's own copy of its resources, to which an edit adds.
class Resources {
public:
    explicit Resources(const Object& original) : dictionary_(copy_of(original)) {}

    /// The name under which `object` is now listed in a category such as /Font.
    const std::string& add(const std::string& category, Object object);

    /// Unlists the XObjects that are no longer drawn, so that the old text of forms leaves the file.
    void keep_only_objects(const std::multiset<std::string>& names);

    [[nodiscard]] const Object& dictionary() const { return dictionary_; }

private:
    Object own_category(const std::string& category);

    Object dictionary_;
    std::set<std::string> copied_;
    std::map<std::string, std::string> names_;
    int next_name_ = 1;
};

/// The operators for a drawing, to be run where `ctm` is in force. They leave the graphics state as it was.
/// With a piece for each mark, they are for `with_sections`.
std::string paint(const Drawing& drawing, const Matrix& ctm, Tables& tables, Resources& resources,
                  std::span<const PieceId> pieces = {});

}  // namespace pdftx::pdf

// What a document says about its marked content: which layers are hidden, and which tag each piece has.
#pragma once

#include <map>
#include <set>

#include "pdf/objects.hpp"

namespace pdftx::pdf {

class Structure {
public:
    explicit Structure(const Object& catalog);

    /// Whether an optional content group, or a membership dictionary, is off when the file is opened.
    [[nodiscard]] bool is_hidden(const Object& layer) const;

    /// A number for the paragraph, heading or cell that holds this marked content of a page or form; 0 if none does.
    [[nodiscard]] std::uint32_t block_of(const Object& owner, double content_id) const;

private:
    void read_parent_tree(Object node, std::set<QPDFObjGen>& seen, int depth);

    std::set<QPDFObjGen> hidden_;
    std::map<long long, Object> parents_;
    Object roles_;
};

}  // namespace pdftx::pdf

// Which tag each piece of marked content has.
#pragma once

#include <map>
#include <set>

#include "pdf/objects.hpp"

namespace pdftx::pdf {

class Structure {
public:
    explicit Structure(const Object& catalog);

    /// A number for the paragraph, heading or cell that holds this marked content of a page or form; 0 if none does.
    [[nodiscard]] std::uint32_t block_of(const Object& owner, double content_id) const;

private:
    void read_parent_tree(Object node, std::set<QPDFObjGen>& seen, int depth);

    std::map<long long, Object> parents_;
    Object roles_;
};

}  // namespace pdftx::pdf

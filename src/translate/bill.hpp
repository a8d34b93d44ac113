// Who pays for a request that holds paragraphs of several documents.
#pragma once

#include <vector>

#include "translate/price.hpp"

namespace pdftx::translate {

class Bill {
public:
    /// For the next paragraph. `payer` may be null.
    void add(Spending* payer, std::uint64_t price);

    [[nodiscard]] std::uint64_t price() const { return price_; }

    /// Shares out what one attempt has used, by price, so that the shares add up. The request counts for the first.
    void charge(const Counts& used) const;

private:
    struct Share {
        Spending* payer;
        std::uint64_t price;
    };

    std::vector<Share> shares_;
    std::uint64_t price_ = 0;
};

}  // namespace pdftx::translate

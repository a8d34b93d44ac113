#include "translate/bill.hpp"

namespace pdftx::translate {

void Bill::add(Spending* payer, std::uint64_t price) {
    if (shares_.empty() || shares_.back().payer != payer) {
        shares_.push_back({payer, 0});
    }
    shares_.back().price += price;
    price_ += price;
}

void Bill::charge(const Counts& used) const {
    Counts left = used;
    std::uint64_t price_left = price_;
    for (const auto& [payer, price] : shares_) {
        Counts part{.requests = left.requests};
        left.requests = 0;
        for (const auto count : {&Counts::characters, &Counts::input_tokens, &Counts::output_tokens}) {
            part.*count = price == price_left ? left.*count : left.*count * price / price_left;
            left.*count -= part.*count;
        }
        price_left -= price;
        if (payer != nullptr) {
            payer->add(part);
        }
    }
}

}  // namespace pdftx::translate

#include "words/decimal.hpp"

namespace pdftx::words {

Decimal::Decimal(std::string digits, int exponent) : digits_(std::move(digits)) {
    digits_.erase(0, digits_.find_first_not_of('0'));
    const std::size_t length = digits_.find_last_not_of('0') + 1;
    exponent_ = length == 0 ? 0 : exponent + static_cast<int>(digits_.size() - length);
    digits_.resize(length);
}

std::optional<Decimal> Decimal::followed_by(const Decimal& other) const {
    if (digits_.empty() || other.digits_.empty() || other.magnitude() > exponent_) {
        return std::nullopt;
    }
    return Decimal(digits_ + std::string(exponent_ - other.magnitude(), '0') + other.digits_, other.exponent_);
}

std::optional<long long> Decimal::integer() const {
    if (exponent_ < 0 || magnitude() > 15) {
        return std::nullopt;
    }
    return std::stoll('0' + digits_ + std::string(exponent_, '0'));
}

std::string Decimal::text() const {
    return (digits_.empty() ? "0" : digits_) + 'e' + std::to_string(exponent_);
}

}  // namespace pdftx::words

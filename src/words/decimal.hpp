#pragma once

#include <optional>
#include <string>

namespace pdftx::words {

/// An exact value without a sign, of any length: an account number has more digits than a double.
class Decimal {
public:
    Decimal() = default;
    explicit Decimal(long long value) : Decimal(std::to_string(value), 0) {}
    Decimal(std::string digits, int exponent);

    /// Times ten to this power.
    [[nodiscard]] Decimal scaled(int exponent) const { return {digits_, exponent_ + exponent}; }

    /// The sum, if the other only fills zeros of this one, as 2000万 does in 1億2000万.
    [[nodiscard]] std::optional<Decimal> followed_by(const Decimal& other) const;

    /// Nothing for a fraction, or above 15 digits.
    [[nodiscard]] std::optional<long long> integer() const;

    /// How many digits stand before the point.
    [[nodiscard]] int magnitude() const { return static_cast<int>(digits_.size()) + exponent_; }

    /// "35e8": the same for equal values.
    [[nodiscard]] std::string text() const;

    bool operator==(const Decimal&) const = default;

private:
    std::string digits_;  ///< Without zeros at either end.
    int exponent_ = 0;
};

}  // namespace pdftx::words

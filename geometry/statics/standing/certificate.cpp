#include <jenga/game/errors.hpp>
#include <jenga/geometry/certificate.hpp>

namespace jenga {

const char* verdict_name(Verdict verdict) {
  switch (verdict) {
    case Verdict::stands:
      return "stands";
    case Verdict::borderline:
      return "borderline";
    case Verdict::falls:
      return "falls";
  }
  throw InputError("there is no such verdict");
}

std::string fraction_text(const BigInt& numerator, const BigInt& denominator) {
  if (denominator <= 0) throw InputError("a denominator must be above 0");
  const BigInt common = gcd(numerator, denominator);
  const std::string above = BigInt(numerator / common).str();
  return common == denominator ? above : above + '/' + BigInt(denominator / common).str();
}

}  // namespace jenga

//===- WideShifts.cpp - Masks that are made by a shift of 32 or more ------===//
//
// C++ leaves a shift by the operand's width undefined. NVIDIA's GPUs give 0,
// and AMD's shift by the count's low bits. CUDA code relies on the 0 where it
// makes a mask of n bits, and n may be 0 or the whole width:
//
//   0xffffffff >> (32 - n)        (1u << n) - 1
//
// The second form is everywhere, mostly with a small n, so it is rewritten only
// in files that work with masks of lanes.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool hasValue(const Token &Tok, ArrayRef<uint64_t> Values) {
  uint64_t Value = 0;
  return Tok.is(tok::numeric_constant) &&
         !Tok.text().rtrim("uUlL").getAsInteger(0, Value) &&
         llvm::is_contained(Values, Value);
}

/// Whether \p Count names a variable, so that only a run can tell its value.
static bool varies(const RuleContext &In, TokenRange Count) {
  return llvm::any_of(Count, [&](const Token &Tok) {
    return Tok.isIdentifier() &&
           llvm::any_of(In.Resolver.lookupLocal(&Tok),
                        [&](const Declaration &Decl) {
                          return Decl.What == Declaration::Kind::Variable &&
                                 !Decl.IsTemplateParameter &&
                                 !In.Resolver.isConstant(Decl);
                        });
  });
}

/// Whether \p Count is a remainder such as `threadIdx.x % 32` or `id & 31`, or
/// a variable that starts as one. Then it is less than the width.
static bool isRemainder(const RuleContext &In, TokenRange Count) {
  if (Count.size() == 1)
    for (const Declaration &Decl : In.Resolver.lookupLocal(Count.begin()))
      if (Decl.Name && Decl.Name[1].is(tok::equal))
        Count = expressionFrom(Decl.Name + 2);
  if (!Count.empty() && Count[0].partner() == &Count.back())
    Count = contents(Count.begin());
  return Count.size() > 2 && Count.end()[-2].isOneOf(tok::percent, tok::amp);
}

/// The first token of a literal with all bits set that ends at \p Last, or
/// null.
static const Token *allOnes(const Token *Last) {
  if (hasValue(*Last, {UINT32_MAX, UINT64_MAX}))
    return Last;
  return hasValue(*Last, {0}) && Last[-1].is(tok::tilde) ? Last - 1 : nullptr;
}

/// Whether no operator takes \p First or \p Last before the shift between them
/// does.
static bool standsAlone(const Token *First, const Token *Last) {
  const auto IsLoose = [](const Token &Tok) {
    return Tok.isOneOf(tok::comma, tok::amp, tok::pipe, tok::caret,
                       tok::question, tok::colon);
  };
  return (IsLoose(First[-1]) || First[-1].opens() || isAssignment(First[-1]) ||
          First[-1].is("return")) &&
         (IsLoose(Last[1]) || Last[1].closes() || Last[1].is(tok::semi));
}

static void rewrite(const RuleContext &In, const Token *Shift,
                    bool HasLaneMasks, Changes &Out) {
  const bool IsLeft = Shift->is(tok::lessless);
  const Token *First = allOnes(Shift - 1), *Last = Shift[1].nextSibling() - 1;
  if (First) {
    if (!Shift[1].is(tok::l_paren) || !Shift[3].is(tok::minus) ||
        !(hasValue(Shift[2], {32, 64}) || Shift[2].is("warpSize")))
      return;
  } else {
    First = Shift - 1;
    if (!HasLaneMasks || !IsLeft || !hasValue(*First, {1}) ||
        !Last[1].is(tok::r_paren) || !Last[2].is(tok::minus) ||
        !hasValue(Last[3], {1}) ||
        isRemainder(In, TokenRange(Shift + 1, Last + 1)))
      return;
  }
  if (!standsAlone(First, Last) || !varies(In, TokenRange(Shift + 1, Last + 1)))
    return;
  const StringRef Name = IsLeft ? "hipify_shift_left" : "hipify_shift_right";
  editWithSupport(
      In,
      {insertBefore(First->text(), Name + "("),
       replace(slice(Shift[-1].text().end(), Shift->text().end()), ","),
       insertAfter(Last->text(), ")")},
      "integers.h", Shift->text(), Shift->text(), Out);
}

void rewriteWideShifts(const RuleContext &In, Changes &Out) {
  const bool HasLaneMasks = llvm::any_of(
      ArrayRef<StringRef>{"__ballot", "__ballot_sync", "__activemask",
                          "__any_sync", "__all_sync", "__match_any_sync",
                          "__reduce_add_sync"},
      [&](StringRef Name) { return !In.cudaUses(Name).empty(); });
  for (const DeviceFunction &Function : In.Device.functions())
    for (const Token &Tok : contents(Function.Body))
      if (Tok.isOneOf(tok::lessless, tok::greatergreater) &&
          (&Tok)[-1].is(tok::numeric_constant))
        rewrite(In, &Tok, HasLaneMasks, Out);
}

} // namespace hipify

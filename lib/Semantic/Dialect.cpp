//===- Dialect.cpp - What nvcc lets pass, and Clang knows how to mend -----===//

#include "Repairs.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"

namespace hipify {

namespace diag = clang::diag;

static bool narrows(const Diagnosed &Error) {
  return Error.is(diag::ext_init_list_type_narrowing,
                  diag::ext_init_list_variable_narrowing,
                  diag::ext_init_list_constant_narrowing,
                  diag::ext_init_list_type_narrowing_const_reference,
                  diag::ext_init_list_variable_narrowing_const_reference,
                  diag::ext_init_list_constant_narrowing_const_reference);
}

/// The errors whose fix is one word, which says what nvcc assumes.
static bool lacksWord(const Diagnosed &Error) {
  return Error.is(diag::err_missing_dependent_template_keyword,
                  diag::err_template_kw_missing, diag::err_typename_missing,
                  diag::err_typename_missing_template);
}

void repairDialect(Workshop &Shop) {
  for (const Diagnosed &Error : Shop.Errors) {
    if (lacksWord(Error) && Error.FixIts.size() == 1) {
      const clang::FixItHint &Hint = Error.FixIts.front();
      StringRef At = Shop.Map.text(Hint.RemoveRange.getBegin());
      Shop.propose({&Error,
                    At,
                    "added '" + StringRef(Hint.CodeToInsert).trim().str() +
                        "', which nvcc does without",
                    {insertBefore(At, Hint.CodeToInsert)}});
    } else if (Error.is(diag::err_found_in_dependent_base)) {
      StringRef At = Shop.Map.text(Error.Loc);
      Shop.propose({&Error,
                    At,
                    "added 'this->', which nvcc does without",
                    {insertBefore(At, "this->")}});
    } else if (narrows(Error) && !Error.Ranges.empty()) {
      StringRef Value = Shop.Map.text(Error.Ranges.front());
      // The note's hint names the type, but has no place inside a macro.
      for (const Diagnosed &Note : Error.Notes)
        if (Note.is(diag::note_init_list_narrowing_silence) &&
            !Note.FixIts.empty())
          Shop.propose({&Error, Value,
                        "spelled out a narrowing, which nvcc lets pass",
                        wrap(Value, Note.FixIts.front().CodeToInsert, ")")});
    }
  }
}

} // namespace hipify

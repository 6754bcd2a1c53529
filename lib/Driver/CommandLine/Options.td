include "llvm/Option/OptParser.td"

// Long options take one dash or two, and their value after `=` or a space.
class Switch<string name, string help> : Flag<["--", "-"], name>, HelpText<help>;
multiclass Valued<string name, string meta, string help> {
  def NAME #_EQ : Joined<["--", "-"], name #"=">, MetaVarName<meta>, HelpText<help>;
  def : Separate<["--", "-"], name>, Alias<!cast<Joined>(NAME #_EQ)>;
}

// --help prints the groups in the order of their names.
def group1_output : OptionGroup<"1">, HelpText<"Output">;
def group2_input : OptionGroup<"2">, HelpText<"Input">;
def group3_translation : OptionGroup<"3">, HelpText<"Translation">;
def group4_check : OptionGroup<"4">, HelpText<"Verification (needs ROCm's headers)">;
def group5_messages : OptionGroup<"5">, HelpText<"Messages">;
def group6_lookup : OptionGroup<"6">, HelpText<"Look-up">;

let Group = group1_output in {
  def o : Separate<["-"], "o">, MetaVarName<"PATH">,
          HelpText<"Write the translated file, or copy of the folder, to PATH">;
  def inplace : Switch<"inplace", "Translate files and folders where they are; keep each original as FILE.prehip">;
  def no_backup : Switch<"no-backup", "With --inplace, keep no originals">;
  def restore : Switch<"restore", "Undo --inplace">;
  def diff : Switch<"diff", "Print a patch for git apply, and write nothing">;
  def examine : Switch<"examine", "Print statistics and findings, and write nothing">;
}
def : Joined<["-"], "o=">, Alias<o>;

let Group = group2_input in {
  defm exclude : Valued<"exclude", "GLOB", "Leave the files and folders that match untranslated">;
  def I : JoinedOrSeparate<["-"], "I">, MetaVarName<"DIR">, HelpText<"Look for the project's headers in DIR too">;
  def no_build_files : Switch<"no-build-files", "Leave CMake and Make files untranslated">;
  def j : JoinedOrSeparate<["-"], "j">, MetaVarName<"N">, HelpText<"Work on N files at once (default: one for each core)">;
}

let Group = group3_translation in {
  def chevrons : Switch<"cuda-kernel-execution-syntax", "Keep launches as k<<<g, b>>>(...)">;
  defm warp : Valued<"warp", "WIDTH", "32 (default): a warp stays 32 lanes; native: use the hardware's width">;
  def no_support : Switch<"no-support", "Use no support headers; report what would need one">;
  def roc : Switch<"roc", "Target rocBLAS, rocSPARSE and rocRAND directly">;
  defm rocm_version : Valued<"rocm-version", "VERSION", "6.4 or 7.x (default: either, with a note where 7 is needed)">;
  defm map : Valued<"map", "FILE", "Read your own renames, headers and keep-list from FILE">;
  defm disable_rule : Valued<"disable-rule", "NAME", "Turn off the rule NAME; --list-rules shows the names">;
}

let Group = group4_check in {
  def verify : Switch<"verify", "Check the syntax and types of the output as HIP">;
  def repair : Switch<"repair", "Verify, and fix what only types can tell">;
  defm rocm_path : Valued<"rocm-path", "DIR", "Where ROCm is (default: ROCM_PATH, then the usual places)">;
  defm offload_arch : Valued<"offload-arch", "GPU", "The GPUs that findings concern (default: all); --verify checks the last (default: gfx942)">;
  def p : Separate<["-"], "p">, MetaVarName<"PATH">, HelpText<"Take each file's flags from compile_commands.json">;
  def D : JoinedOrSeparate<["-"], "D">, MetaVarName<"NAME[=VALUE]">, HelpText<"Define a macro; other compiler flags go after --">;
}
def : Joined<["-"], "p=">, Alias<p>;
def compiler_flags : Option<["--"], "", KIND_REMAINING_ARGS>;

let Group = group5_messages in {
  def print_stats : Switch<"print-stats", "Print what was converted, by category">;
  defm report : Valued<"report", "FILE", "Write a report: .html, .json, .sarif or .csv">;
  def trace : Switch<"trace", "Print which rule made each edit">;
  def quiet_warnings : Switch<"quiet-warnings", "Print no warnings or notes">;
  def Werror : Switch<"Werror", "Treat warnings as errors">;
}

let Group = group6_lookup in {
  defm query : Valued<"query", "NAME", "Show what a CUDA name or header becomes">;
  defm explain : Valued<"explain", "FINDING", "Show a finding's cause and fix; `all` shows every one">;
  def list_rules : Switch<"list-rules", "Show the name and job of each rule">;
  def version : Switch<"version", "Print the version">;
  def help : Switch<"help", "Print this text">;
}
def : Flag<["-"], "h">, Alias<help>;

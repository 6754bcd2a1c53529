// The options of AMD's tools. docs/drop-in.md lists how ours differ.

include "llvm/Option/OptParser.td"

// An option with no help text is left out of --help.
class Switch<string name> : Flag<["--", "-"], name>;
multiclass Valued<string name> {
  def NAME #_EQ : Joined<["--", "-"], name #"=">;
  def : Separate<["--", "-"], name>, Alias<!cast<Joined>(NAME #_EQ)>;
}
multiclass Listed<string name, string meta, string help> {
  def NAME #_EQ : Joined<["--", "-"], name #"=">, MetaVarName<meta>, HelpText<help>;
  def : Separate<["--", "-"], name>, Alias<!cast<Joined>(NAME #_EQ)>;
}

// --help prints the groups in the order of their names.
def group1_common : OptionGroup<"1">, HelpText<"Options of every name">;
def group2_perl : OptionGroup<"2">, HelpText<"Options of hipify-perl and its scripts">;
def group3_clang : OptionGroup<"3">, HelpText<"Options of hipify-clang and its scripts">;
def group4_scripts : OptionGroup<"4">, HelpText<"Options of the scripts">;
def group5_refused : OptionGroup<"5">;

let Group = group1_common in {
  def o : Separate<["-", "--"], "o">, MetaVarName<"FILE">,
      HelpText<"Write the translation to FILE">;
  def inplace : Switch<"inplace">,
      HelpText<"Translate files where they are; keep each original as FILE.prehip">;
  def no_output : Switch<"no-output">, HelpText<"Write no translation">;
  def print_stats : Switch<"print-stats">, HelpText<"Print what was converted, by category">;
  def examine : Switch<"examine">, HelpText<"Both --no-output and --print-stats">;
  def launch_macro : Switch<"hip-kernel-execution-syntax">,
      HelpText<"Write launches as hipLaunchKernelGGL(...)">;
  def chevrons : Switch<"cuda-kernel-execution-syntax">,
      HelpText<"Keep launches as k<<<g, b>>>(...), which is the default">;
  def roc : Switch<"roc">, HelpText<"Target rocBLAS, rocSPARSE and rocRAND directly">;
  def version : Switch<"version">, HelpText<"Print the version">;
  def help : Switch<"help">, HelpText<"Print this text">;

  // These ask for what is always done.
  def : Switch<"experimental">;
  def : Switch<"miopen">;
}
def : Joined<["-", "--"], "o=">, Alias<o>;
def : Flag<["-"], "h">, Alias<help>;
foreach name = ["help-hidden", "help-list", "help-list-hidden"] in
  def : Switch<name>, Alias<help>;
def : Switch<"versions">, Alias<version>;

// For hipify-perl the rest are inputs, and for hipify-clang compiler flags.
def rest : Option<["--"], "", KIND_REMAINING_ARGS>;

let Group = group2_perl in {
  defm exclude_dirs : Listed<"exclude-dirs", "DIR,...",
      "Skip the files in and below these folders">;
  defm exclude_files : Listed<"exclude-files", "FILE,...", "Skip these files">;
  defm whitelist : Listed<"whitelist", "NAME,...",
      "Do not warn that these names stay untranslated">;
  def quiet_warnings : Switch<"quiet-warnings">, HelpText<"Print no warnings or notes">;
}

let Group = group3_clang in {
  defm o_dir : Listed<"o-dir", "DIR", "Write translations and statistics into DIR">;
  def no_backup : Switch<"no-backup">, HelpText<"With --inplace, keep no originals">;
  def print_stats_csv : Switch<"print-stats-csv">,
      HelpText<"Write statistics to FILE.csv or, for several, sum_stat.csv">;
  defm o_stats : Listed<"o-stats", "FILE", "Write statistics to FILE, as CSV">;
  def p : Separate<["-", "--"], "p">, MetaVarName<"DIR">,
          HelpText<"Take files and include folders from DIR/compile_commands.json">;
  def I : JoinedOrSeparate<["-"], "I">, MetaVarName<"DIR">,
      HelpText<"Look for the project's headers in DIR too">;
  defm exclude_path : Listed<"exclude-path", "PATH", "Skip this file or folder">;
  defm extra_arg : Valued<"extra-arg">;
  defm extra_arg_before : Valued<"extra-arg-before">;
  def amap : Switch<"amap">;
  def default_preprocessor : Switch<"default-preprocessor">;

  // These steer a compile, and nothing is compiled.
  def : JoinedOrSeparate<["-"], "D">;
  def : JoinedOrSeparate<["-"], "U">;
  defm clang_resource_directory : Valued<"clang-resource-directory">;
  defm cuda_gpu_arch : Valued<"cuda-gpu-arch">;
  defm cuda_path : Valued<"cuda-path">;
  defm hip_path : Valued<"hip-path">;
  defm temp_dir : Valued<"temp-dir">;
  foreach name = ["save-temps", "v"] in
    def : Switch<name>;

  // These ask for what is always done.
  foreach name = ["no-undocumented-features", "no-warnings-on-undocumented-features",
                  "show-progress", "use-hip-data-types"] in
    def : Switch<name>;
}
def : Joined<["-", "--"], "p=">, Alias<p>;
def : Joined<["-"], "I=">, Alias<I>;
def : Switch<"skip-excluded-preprocessor-conditional-blocks">, Alias<default_preprocessor>;

let Group = group4_scripts in
  defm filter : Listed<"filter", "KIND", "all (default), headers, sources or custom (.cu files)">;

let Group = group5_refused in {
  foreach name = ["csv", "local-headers", "local-headers-recursive", "md", "perl", "python"] in
    def : Switch<name>;
  defm doc_format : Valued<"doc-format">;
  defm doc_roc : Valued<"doc-roc">;
  defm include_path : Valued<"include-path">;
  defm o_hipify_perl_dir : Valued<"o-hipify-perl-dir">;
  defm o_python_map_dir : Valued<"o-python-map-dir">;
}

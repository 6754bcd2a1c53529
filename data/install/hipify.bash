# Bash completion for hipify.

_hipify_options='
  -D -I -j -o -p --Werror --cuda-kernel-execution-syntax --diff --disable-rule --examine --exclude
  --explain --help --inplace --list-rules --map --no-backup --no-build-files --no-support --offload-arch
  --print-stats --query --quiet-warnings --repair --report --restore --roc --rocm-path
  --rocm-version --trace --verify --version --warp'

# Where it offers nothing, bash completes file names.
_hipify() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices=
  # Bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  case ${option/#--/-} in
    -warp) choices='32 native' ;;
    -rocm-version) choices='6.4 7.x' ;;
    -offload-arch) choices='gfx908 gfx90a gfx942 gfx1030 gfx1100' ;;
    -disable-rule) choices=$("${COMP_WORDS[0]}" --list-rules 2>/dev/null | cut -d' ' -f1) ;;
    -explain) choices="all $("${COMP_WORDS[0]}" --explain all 2>/dev/null | sed -n 's/^## //p')" ;;
    *) [[ $word == -* ]] && choices=$_hipify_options ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -o bashdefault -F _hipify hipify

# Makes the folder $1, whose names and sources would do harm if they were read
# as markup, formulas or terminal commands.
mkdir -p "$1" && cd "$1" || exit
write() {
  printf '/* \303\251 */ int a = cudaEglColorFormat; // %s\nauto f = cudaFree; // %s\n' "$2" "$2" > "$1"
}
write '<img src=x onerror=injected=1>.cu' '</script><script>injected=1</script><!-- {{diffs}}'
write '=1+1;@A1, "q".cu' '=SUM(A1)'
write "$(printf 'caf\351\n\033[2J.cu')" "$(printf 'caf\351 \033[2J \302\233 \342\200\256')"
printf 'cudaFree\0\0\1\2' > binary.cu

/* Lets the linker check a module that only the end-to-end tests run. */
int main(void)
{
    return 0;
}
